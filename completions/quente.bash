# Play quente by TAB, in bash 4.4 or later. The program itself makes the offers.

_quente() {
    mapfile -t COMPREPLY < <(
        command "${1/#\~/$HOME}" __complete --bash "$2" -- "${COMP_LINE:0:COMP_POINT}" 2>/dev/null
    )
    # A folder, or a row and its comma, is not yet a whole word.
    if [[ ${COMPREPLY[0]-} == *[/,] ]]; then
        compopt -o nospace 2>/dev/null
    fi
    return 0
}

complete -o nosort -F _quente quente
