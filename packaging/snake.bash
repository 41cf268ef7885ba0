# shellcheck shell=bash
# Completion for @name@(6).

_snake()
{
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}
    local choices='' kind=()

    # bash splits --mode=duel into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    case $option in
    --mode | -m) choices='journey classic feast duel venom pong rush' ;;
    --theme) choices='garden meadow dusk colorblind plain mono' ;;
    --skin) choices='usual coral lagoon candy ember orchid citrus aurora rainbow' ;;
    --twist) choices='mice hedgehogs beetles berries ice thaw vents piles venom none' ;;
    --graphics) choices='auto on off' ;;
    --motion) choices='auto smooth step' ;;
    --skill) choices='easy normal hard' ;;
    --size | -z) choices='fit standard' ;;
    --speed | -s) choices='1 2 3 4 5 6 7 8 9' ;;
    --lag) choices='auto off' ;;
    --level | -l)
        # Only plain names, since compgen expands its words.
        choices=$("$1" --levels 2>/dev/null | sed -n 's/^\([a-z0-9._-]*\) .*/\1/p')
        [[ $word == [./~]* ]] && kind=(-f)
        ;;
    --record | --replay | --race | --verify | --code) kind=(-f) ;;
    --shared-dir) kind=(-d) ;;
    --bot) kind=(-c) ;;
    --join | -j | --watch) kind=(-u) ;;
    --tick | -t | --seed | --rivals | -n | --player | --stage | --simulate) ;;
    *)
        choices='--mode --wrap --no-wrap --size --level --speed --tick --seed --daily --rivals
            --skill --bonus --no-bonus --stage --ascii --theme --graphics --motion --sound --no-sound --lag
            --shared-dir --record --bot --player --resume --replay --race --verify --code
            --scores --stats
            --levels --demo --simulate --arena --host --join --watch --relay
            --twist --skin --help --version'
        ;;
    esac
    [[ ${kind[*]} == -[fd] ]] && compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "${kind[@]}" -W "$choices" -- "$word")
}

complete -F _snake @name@
