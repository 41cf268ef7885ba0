#compdef @name@

_snake_levels() {
    local -a names
    names=(${${(f)"$(_call_program levels $service --levels)"}%% *})
    _alternative 'levels:level:compadd -a names' 'files:file:_files'
}

_arguments -s \
    '(-m --mode)'{-m+,--mode=}'[what to play]:mode:(journey classic feast duel venom pong rush)' \
    '(-w --wrap)'{-w,--wrap}'[the edges wrap]' \
    '--no-wrap[the edges kill]' \
    '(-z --size)'{-z+,--size=}'[playable cells]:WxH:(fit standard)' \
    '(-l --level)'{-l+,--level=}'[play in a maze]:level:_snake_levels' \
    '(-s --speed)'{-s+,--speed=}'[a named pace]:speed:(1 2 3 4 5 6 7 8 9)' \
    '(-t --tick)'{-t+,--tick=}'[ms a move]:ms:' \
    '--seed=[a repeatable game]:number:' \
    '(-d --daily)'{-d,--daily}'[the daily game]' \
    '(-n --rivals)'{-n+,--rivals=}'[computer snakes]:number:(1 2 3 4 5 6 7)' \
    '--skill=[of the rivals]:skill:(easy normal hard)' \
    '--bonus[bonus items]' \
    '--no-bonus[no bonus items]' \
    '--twist=[rules to add]:twist:_sequence compadd - mice hedgehogs beetles berries ice thaw vents piles venom' \
    '--stage=[start the journey here]:number:' \
    '(-a --ascii)'{-a,--ascii}'[draw with ASCII only]' \
    '--theme=[colours]:theme:(garden meadow dusk colorblind plain mono)' \
    '--skin=[colours for your snake]:skin:(usual coral lagoon candy ember orchid citrus aurora rainbow)' \
    '--graphics=[sprites]:when:(auto on off)' \
    '--motion=[gliding and effects]:motion:(auto smooth step)' \
    '--sound[ring the bell for events]' \
    '--no-sound[keep quiet]' \
    '--lag=[lag compensation]:ms:(auto off)' \
    '--shared-dir=[where players meet]:directory:_files -/' \
    '--record=[also write the record here]:file:_files' \
    '*--bot=[a program steers a snake]:command:_cmdstring' \
    '--player[one of several who share an account]::name:' \
    '(-r --resume)'{-r,--resume}'[continue the newest unfinished game]' \
    '--replay=[watch a record]:file:_files' \
    '--race=[play a game against its ghost]:file:_files' \
    '--verify=[re-run a record]:file:_files' \
    '--code=[print a record as one line]:file:_files' \
    '--relay[the far end of a game through ssh]' \
    '--scores[print the score tables]' \
    '--stats[print lifetime figures]' \
    '--levels[list the mazes]' \
    '--demo[watch the autopilot]' \
    '--simulate=[computer games with no terminal]:number:' \
    '--arena[drop into the running game]' \
    '--host[open a match]' \
    '(-j --join)'{-j,--join}'[play in a hosted match]::user:_users' \
    '--watch[watch a hosted match]::user:_users' \
    '(- *)'{-h,--help}'[print help]' \
    '(- *)'{-V,--version}'[print the version]'
