package main

import (
	"errors"
	"fmt"
	"strings"
)

var shells = map[string]func(*strings.Builder, []*command){"bash": completeBash, "zsh": completeZsh, "fish": completeFish}

func runCompletion(r *request) error {
	if len(r.args) != 1 || shells[r.args[0]] == nil {
		return errors.New("completion takes the name of a shell: bash, zsh or fish")
	}
	var script strings.Builder
	shells[r.args[0]](&script, commands())
	return say("%s", script.String())
}

// quoted is text as one word, in all three shells.
func quoted(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func completeBash(w *strings.Builder, table []*command) {
	fmt.Fprintf(w, `_hanoi() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} choices=
  if [[ $word == = ]]; then word=; elif [[ $before == = ]]; then before=${COMP_WORDS[COMP_CWORD-2]}; fi # bash splits at =
  if [[ $COMP_CWORD == 1 ]]; then
    choices=%s
  else
    case ${COMP_WORDS[1]} in
`, quoted(strings.Join(names(table), " ")))
	for _, c := range table {
		fmt.Fprintf(w, "      %s) choices=%s", c.name, quoted(strings.Join(c.words, " ")))
		if c.flags != nil {
			fmt.Fprintf(w, "; [[ $word == -* ]] && choices=%s", quoted("--"+strings.Join(c.flags, " --")))
		}
		w.WriteString(" ;;\n")
	}
	w.WriteString("    esac\n    case $before in\n")
	for _, f := range flagTable {
		if f.choices != nil {
			fmt.Fprintf(w, "      --%s) choices=%s ;;\n", f.name, quoted(strings.Join(f.choices, " ")))
		}
	}
	w.WriteString(`    esac
  fi
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _hanoi hanoi
`)
}

func completeZsh(w *strings.Builder, table []*command) {
	w.WriteString("#compdef hanoi\n_hanoi() {\n  if (( CURRENT == 2 )); then\n    local -a list=(\n")
	for _, c := range table {
		fmt.Fprintf(w, "      %s\n", quoted(c.name+":"+c.summary))
	}
	w.WriteString("    )\n    _describe command list\n    return\n  fi\n  shift words\n  (( CURRENT-- ))\n  case $words[1] in\n")
	for _, c := range table {
		fmt.Fprintf(w, "    %s) _arguments", c.name)
		for _, f := range c.takes() {
			spec := "[" + f.help + "]"
			switch {
			case f.value == fileValue:
				spec += ":file:_files"
			case f.value != "":
				spec += ":" + f.value + ":(" + strings.Join(f.choices, " ") + ")"
			}
			fmt.Fprintf(w, " \\\n      %s", quoted("--"+f.name+map[bool]string{true: "="}[f.value != ""]+spec))
			if f.short != "" {
				fmt.Fprintf(w, " %s", quoted("-"+f.short+spec))
			}
		}
		if c.words != nil {
			fmt.Fprintf(w, " %s", quoted("1:"+c.name+":("+strings.Join(c.words, " ")+")"))
		} else if c.args != "" {
			w.WriteString(" '*:file:_files'")
		}
		w.WriteString(" ;;\n")
	}
	w.WriteString("  esac\n}\nif [[ $funcstack[1] == _hanoi ]]; then _hanoi \"$@\"; else compdef _hanoi hanoi; fi\n")
}

func completeFish(w *strings.Builder, table []*command) {
	w.WriteString("complete -c hanoi -f\n")
	for _, c := range table {
		fmt.Fprintf(w, "complete -c hanoi -n __fish_use_subcommand -a %s -d %s\n", c.name, quoted(c.summary))
		inside := "complete -c hanoi -n " + quoted("string match -q "+c.name+" -- (commandline -opc)[2]")
		if c.words != nil {
			fmt.Fprintf(w, "%s -a %s\n", inside, quoted(strings.Join(c.words, " ")))
		} else if c.args != "" {
			fmt.Fprintf(w, "%s -F\n", inside)
		}
		for _, f := range c.takes() {
			fmt.Fprintf(w, "%s -l %s -d %s", inside, f.name, quoted(f.help))
			if f.short != "" {
				w.WriteString(" -s " + f.short)
			}
			switch {
			case f.value == fileValue:
				w.WriteString(" -r -F")
			case f.value != "":
				w.WriteString(" -x -a " + quoted(strings.Join(f.choices, " ")))
			}
			w.WriteString("\n")
		}
	}
}
