package cli

import (
	"errors"
	"fmt"
	"strings"
)

var shells = map[string]func(*strings.Builder, []*command){"bash": completeBash, "zsh": completeZsh, "fish": completeFish}

func printCompletion(r *request) error {
	if len(r.args) != 1 || shells[r.args[0]] == nil {
		return errors.New("completion takes the name of a shell: bash, zsh or fish")
	}
	var script strings.Builder
	shells[r.args[0]](&script, commands())
	return r.env.print(script.String())
}

// shellQuote makes text one word, in all three shells.
func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func completeBash(w *strings.Builder, table []*command) {
	fmt.Fprintf(w, `_hanoi() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} choices=
  if [[ $word == = ]]; then word=; elif [[ $before == = ]]; then before=${COMP_WORDS[COMP_CWORD-2]}; fi # bash splits at =
  if [[ $COMP_CWORD == 1 ]]; then
    choices=%s
  else
    case ${COMP_WORDS[1]} in
`, shellQuote(strings.Join(commandNames(table), " ")))
	for _, c := range table {
		fmt.Fprintf(w, "      %s) choices=%s", c.name, shellQuote(strings.Join(c.choices, " ")))
		if c.flags() != nil {
			fmt.Fprintf(w, "; [[ $word == -* ]] && choices=%s", shellQuote("--"+strings.Join(c.flagNames(), " --")))
		}
		w.WriteString(" ;;\n")
	}
	w.WriteString("    esac\n    case $before in\n")
	for _, f := range allFlags() {
		if f.choices != nil {
			fmt.Fprintf(w, "      --%s) choices=%s ;;\n", f.name, shellQuote(strings.Join(f.choices, " ")))
		}
	}
	w.WriteString(`    esac
  fi
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _hanoi hanoi
`)
}

// inZshBrackets escapes what would end the description of a flag.
var inZshBrackets = strings.NewReplacer("[", `\[`, "]", `\]`)

func completeZsh(w *strings.Builder, table []*command) {
	w.WriteString("#compdef hanoi\n_hanoi() {\n  if (( CURRENT == 2 )); then\n    local -a list=(\n")
	for _, c := range table {
		fmt.Fprintf(w, "      %s\n", shellQuote(c.name+":"+c.summary))
	}
	w.WriteString("    )\n    _describe command list\n    return\n  fi\n  shift words\n  (( CURRENT-- ))\n  case $words[1] in\n")
	for _, c := range table {
		fmt.Fprintf(w, "    %s) _arguments", c.name)
		for _, f := range c.flags() {
			spec := "[" + inZshBrackets.Replace(f.help) + "]"
			switch {
			case f.value == fileValue || f.value == pathValue:
				spec += ":file:_files"
			case !f.isSwitch():
				spec += ":" + f.value + ":(" + strings.Join(f.choices, " ") + ")"
			}
			long := "--" + f.name
			if !f.isSwitch() {
				long += "="
			}
			fmt.Fprintf(w, " \\\n      %s", shellQuote(long+spec))
			if f.short != "" {
				fmt.Fprintf(w, " %s", shellQuote("-"+f.short+spec))
			}
		}
		if c.choices != nil {
			fmt.Fprintf(w, " %s", shellQuote("1:"+c.name+":("+strings.Join(c.choices, " ")+")"))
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
		fmt.Fprintf(w, "complete -c hanoi -n __fish_use_subcommand -a %s -d %s\n", c.name, shellQuote(c.summary))
		inside := "complete -c hanoi -n " + shellQuote("string match -q "+c.name+" -- (commandline -opc)[2]")
		if c.choices != nil {
			fmt.Fprintf(w, "%s -a %s\n", inside, shellQuote(strings.Join(c.choices, " ")))
		} else if c.args != "" {
			fmt.Fprintf(w, "%s -F\n", inside)
		}
		for _, f := range c.flags() {
			fmt.Fprintf(w, "%s -l %s -d %s", inside, f.name, shellQuote(f.help))
			if f.short != "" {
				w.WriteString(" -s " + f.short)
			}
			switch {
			case f.value == fileValue || f.value == pathValue:
				w.WriteString(" -r -F")
			case !f.isSwitch():
				w.WriteString(" -x -a " + shellQuote(strings.Join(f.choices, " ")))
			}
			w.WriteString("\n")
		}
	}
}
