package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
)

const subPath = "/courses/cs 101/hanoi/"

// A server is a plain web host that has the page under a sub-path. It notes what it is asked for.
type server struct {
	url  string // of the page
	site string // the page's folder

	mu      sync.Mutex
	asked   []string          // paths, from the page's folder if they are in it
	scripts map[string]string // sent in place of the files of those names
}

func newServer(t testing.TB) *server {
	s := &server{site: builtSite(t)}
	host := httptest.NewServer(s)
	t.Cleanup(host.Close)
	s.url = host.URL + strings.ReplaceAll(subPath, " ", "%20")
	return s
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, subPath), "index.html")
	s.mu.Lock()
	s.asked = append(s.asked, name)
	script, isReplaced := s.scripts[name]
	s.mu.Unlock()
	if isReplaced {
		w.Header().Set("Content-Type", "text/javascript")
		w.Header().Set("Cache-Control", "no-store")
		io.WriteString(w, script)
		return
	}
	http.StripPrefix(subPath, http.FileServer(http.Dir(s.site))).ServeHTTP(w, r)
}

// replace has some scripts sent in place of the page's own, until the next call.
func (s *server) replace(scripts map[string]string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.scripts = scripts
}

// requests returns each path that has been asked for, once.
func (s *server) requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Compact(slices.Sorted(slices.Values(s.asked)))
}

// megabytes returns the size of all that has been asked for, had the host compressed it with gzip.
// It fails the test if any of that is no file of the page.
func (s *server) megabytes(t testing.TB) float64 {
	t.Helper()
	var packed bytes.Buffer
	for _, name := range s.requests() {
		packer := gzip.NewWriter(&packed)
		packer.Write(read(t, s.site, name))
		packer.Close()
	}
	return float64(packed.Len()) / 1e6
}
