package program

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// filesIn returns the paths of the first files in a folder that have one of some extensions.
func filesIn(folder string, extensions ...string) (paths []string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has none
	for _, entry := range entries {
		if slices.Contains(extensions, extensionOf(entry.Name())) && len(paths) < mostSources {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

func stemOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
