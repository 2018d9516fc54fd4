# Bash completion for idemsim. Commands and options come from the program's own --help.

_idemsim() {
  local cur prev words cword split
  _init_completion -s || return

  local word command="" commands
  commands=$("$1" --language en --help 2>/dev/null | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\).*/\1/p')
  for word in "${words[@]:1:cword-1}"; do
    [[ -z $command && $'\n'$commands$'\n' == *$'\n'"$word"$'\n'* ]] && command=$word
  done

  case $prev in
    --language) mapfile -t COMPREPLY < <(compgen -W "en zh" -- "$cur"); return ;;
    --unit) mapfile -t COMPREPLY < <(compgen -W "ns us ms s min" -- "$cur"); return ;;
    --out | --accept | --junit | --lessons | --class) _filedir; return ;;
  esac
  # Any other option that takes a value takes one that cannot be listed.
  local help
  help=$("$1" ${command:+"$command"} --help 2>/dev/null)
  [[ $prev == --* && $help == *"  $prev "[A-Z]* ]] && return

  if [[ $cur == -* ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$(sed -n 's/^  \(-.,\)\?\(--[a-z-]\+\).*/\2/p' <<<"$help")" -- "$cur")
    return
  fi
  [[ -z $command ]] && mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$cur")
  if [[ $command == fit ]]; then
    _filedir '@(csv|tsv|txt|jtl|json|jsonl|ndjson|log|hgrm|prom)'
  else
    _filedir toml
  fi
} && complete -F _idemsim idemsim
