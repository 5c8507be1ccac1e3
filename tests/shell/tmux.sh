# shellcheck shell=sh
# A real terminal of 80 x 24, typed into through tmux. It follows tap.sh.
# shellcheck disable=SC2154 # tap.sh sets them

export XDG_STATE_HOME="$scratch/state" LC_ALL=C.UTF-8
terminal() {
    tmux -u -f /dev/null -S "$scratch/tmux" "$@"
}
terminal new-session -d -x 80 -y 24 sh
trap 'terminal kill-server; rm -rf "$scratch"' EXIT

shows() {
    for _ in $(seq 300); do
        terminal capture-pane -p | grep -q -e "$1" && return
        sleep 0.1
    done
    terminal capture-pane -p
    return 1
}

# start [OPTIONS]. The shell compares the terminal's settings once nimsim has ended.
start() {
    terminal send-keys "clear; before=\$(stty -g); sh -c 'echo \$\$ >$scratch/pid; exec $nimsim ${1-}'; \
[ \$(stty -g) = \$before ] && echo restored \$((1 + 1))" Enter
    shows 'Q  quit'
}
