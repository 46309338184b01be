# Play quente by TAB, in bash 4.4 or later. The program itself makes the offers.

_quente() {
    # After < or >, bash offers file names itself.
    if [[ $3 == *[\<\>]* ]]; then
        compopt -o default -o bashdefault 2>/dev/null
        return 0
    fi
    # Bash passes an alias as it was typed.
    local expanded=${BASH_ALIASES[$1]:-$1} line=${COMP_LINE:0:COMP_POINT} program=$1
    if [[ $expanded != "$1" ]]; then
        line=$expanded${line#"$1"}
        program=${expanded%% *}
    fi
    program=${program/#\~/$HOME}
    type -P -- "$program" > /dev/null || program=quente

    mapfile -t COMPREPLY < <(command "$program" __complete --bash "$2" -- "$line" 2>/dev/null)
    # A folder, or a row and its comma, is not yet a whole word.
    if [[ ${COMPREPLY[0]-} == *[/,] ]]; then
        compopt -o nospace 2>/dev/null
    fi
    return 0
}

complete -o nosort -F _quente quente
