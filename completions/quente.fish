# Play quente by TAB, in fish. The program itself makes the offers.

function __quente_offers
    set -l words (commandline -opc)
    set -l typed (commandline -ct | string unescape)
    set -l program (string replace -r '^~' $HOME -- $words[1])
    command -q $program; and command $program __complete -- $words "$typed" 2>/dev/null
end

complete -c quente -e
# -k keeps the order, so that 9 comes before 10.
complete -c quente -f -k -a '(__quente_offers)'
