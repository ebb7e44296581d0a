"""What bash, zsh and fish each need in order to complete a word."""

import re
import shlex

SCRIPTS = {
    "bash": r"""_dice() {
    local word
    COMPREPLY=()
    while IFS= read -r word; do
        [[ $word == *= ]] && compopt -o nospace 2>/dev/null
        COMPREPLY+=("$word")
    done < <(command dice _complete -- "${COMP_LINE:0:COMP_POINT}" bash 2>/dev/null)
}
complete -o default -F _dice dice""",
    "zsh": r"""#compdef dice
_dice() {
    local line="${words[1,CURRENT-1]} ${words[CURRENT]}"
    local -a found=(${(f)"$(command dice _complete -- "$line" zsh 2>/dev/null)"})
    (( $#found )) || { _files; return }
    # Matches may differ from what was typed in case and accents, and share no beginning.
    (( $#found > 1 )) && [[ -n $PREFIX && ${#${(M)found:#${(Q)PREFIX}*}} != $#found ]] &&
        compstate[insert]=menu
    compadd -U -S '' -- ${(M)found:#*=}
    compadd -U -- ${found:#*=}
}
if [[ $funcstack[1] == _dice ]]; then
    _dice "$@"
else
    (( $+functions[compdef] )) || { autoload -U compinit && compinit }
    compdef _dice dice
fi""",
    "fish": r"""function __dice_complete
    command dice _complete -- (commandline -cp | string collect) fish 2>/dev/null
end
complete -c dice -f -a '(__dice_complete)'
complete -c dice -F -n '__fish_seen_subcommand_from run export import print'""",
}
_CLOSED = r"""(?:\\.|"(?:[^"\\]|\\.)*+"|'[^']*+'|[^\\"'{}])*+"""


def _match(pattern: str, line: str) -> re.Match[str]:
    found = re.match(pattern, line, re.DOTALL)
    assert found, "it matches an empty text too"
    return found


def _open_quote(line: str) -> tuple[str, str]:
    """The line up to a quote that it leaves open, and that quote."""
    found = _match(f"({_CLOSED.format('')})([\"']?)", line)
    return found[1], found[2]


def typed_words(line: str) -> list[str]:
    """The shell's words, the last one unfinished and perhaps empty."""
    *before, last = shlex.split(f"{line}\0{_open_quote(line)[1]}")
    return [*(before or ["dice"]), last[:-1]]


def for_shell(shell: str, line: str, candidate: str) -> str:
    if shell == "bash":
        return _for_bash(line, candidate)
    word = typed_words(line)[-1]
    if shell == "fish" and not candidate.lower().startswith(word.lower()):
        return word + candidate[len(word) :]  # fish would drop Zoé for zoe, which dice takes too
    return candidate


def _for_bash(line: str, candidate: str) -> str:
    """Bash inserts it as it stands: after an open quote, or else after the word's last = or :"""
    closed, quote = _open_quote(line)
    if not quote:
        closed = _match(f"((?:{_CLOSED.format('=:')}[=:])*)", line)[1]
        closed = closed if len(typed_words(closed)) == len(typed_words(line)) else ""
    rest = candidate[len(typed_words(closed)[-1]) if closed else 0 :]
    if quote == "'":
        return rest.replace("'", r"'\''")
    if quote:
        return re.sub(r'[$`"\\]', r"\\\g<0>", rest).replace("!", r'"\!"')
    return re.sub(r"[^\w@%+=:,./\x80-\U0010ffff-]", r"\\\g<0>", rest)
