#!/bin/sh
# Getting started: make's variables, and .ci/need on systems that are made of stand-ins.
. tests/shell/tap.sh

check 'make help' gives 0 '^hardware-check  ' make help
check 'an unknown board' gives 2 'uno, shield or handheld' make firmware BOARD=mega
check 'an unknown LCD' gives 2 '20x4 or 16x2' make firmware LCD=40x2
check 'the handheld has one LCD' gives 2 'for the uno board' make firmware BOARD=handheld LCD=16x2

# only FOLDER COMMAND...: makes a folder for PATH that has these commands and no others.
only() {
    folder=$scratch/$1
    shift
    mkdir "$folder"
    for tool; do
        ln -s "$(env which "$tool")" "$folder/"
    done
}

stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/$1"
    chmod +x "$scratch/$1"
}

# ---- .ci/need ----

only bare grep env flock
stand_in bare/uname 'echo Darwin'
stand_in bare/sudo 'echo "sudo $*"'
stand_in bare/apt-get 'echo "apt-get $*"'
stand_in bare/id 'echo 0'

# need_on OS_RELEASE GROUP...: macOS has no such file.
need_on() {
    rm -f "$scratch/os-release"
    [ -z "$1" ] || printf '%b\n' "$1" >"$scratch/os-release"
    shift
    PATH=$scratch/bare OS_RELEASE=$scratch/os-release .ci/need "$@"
}

installs='^apt-get install .* avrdude$'
check 'Debian' gives 0 "$installs" need_on 'ID=debian' flash
check 'Ubuntu' gives 0 "$installs" need_on 'ID=ubuntu\nID_LIKE=debian' flash
check 'Mint' gives 0 "$installs" need_on 'ID=linuxmint\nID_LIKE="ubuntu debian"' flash
check 'one that names Ubuntu alone' gives 0 "$installs" need_on "ID='elementary'\nID_LIKE='ubuntu'" flash
check 'Fedora' gives 1 'dnf install avr-gcc avr-binutils avr-libc gcc glibc-devel gettext-devel$' need_on 'ID=fedora' firmware
check 'Manjaro' gives 1 'pacman -S python avrdude$' need_on 'ID=manjaro\nID_LIKE=arch' flash budget
check 'macOS, each name once' gives 1 'brew install [^ ]*/avr-gcc [^ ]*/avr-binutils gettext$' need_on '' firmware
check 'a package with no name there' gives 1 'What Debian calls: gcc ' need_on '' sim
check 'any other system' gives 1 'What Debian calls: avrdude$' need_on 'ID=gentoo' flash
check 'an unknown group' gives 1 "no group 'flsh'" need_on 'ID=debian' flsh

check "Ubuntu's Chromium" gives 3 'which is a snap' need_on 'ID=ubuntu\nID_LIKE=debian' browser
check "Mint's" gives 0 'install .* chromium$' need_on 'ID=linuxmint\nID_LIKE="ubuntu debian"' browser
stand_in bare/chromium :
check 'another browser on Ubuntu' need_on 'ID=ubuntu\nID_LIKE=debian' browser
stand_in bare/node 'echo v12.22.9'
check 'an old Node' gives 3 'Node 18 or later' need_on 'ID=ubuntu' web
stand_in bare/node 'echo v18.19.1'
check 'one that will do' gives 0 'install .* npm$' need_on 'ID=ubuntu' web

stand_in bare/apt-get 'exit 100'
check 'apt fails' gives 1 'could not install: avrdude$' need_on 'ID=debian' flash
stand_in bare/id 'echo 1000'
check 'a user installs through sudo' gives 0 '^sudo .*apt-get install .* avrdude$' need_on 'ID=debian' flash
rm "$scratch/bare/sudo"
check 'or is told what root must do' gives 1 'As root, run: apt-get install avrdude$' need_on 'ID=debian' flash
stand_in bare/avrdude :
check 'what is there is left alone' need_on 'ID=gentoo' flash

# ---- Building and flashing with what macOS has too, and a compiler that warns falsely ----

only plain make sh echo env uname find sed grep mkdir mktemp rm tee avr-ld avr-objcopy avr-objdump
stand_in plain/avrdude 'echo "avrdude was run"'
for compiler in cc gcc; do
    stand_in plain/$compiler "PATH='$PATH' exec $compiler \"\$@\""
done
echo '#warning "false alarm"' >"$scratch/alarm.h"
stand_in plain/avr-gcc "PATH='$PATH' exec avr-gcc -include '$scratch/alarm.h' \"\$@\""
: >"$scratch/port"

plain_make() {
    env PATH="$scratch/plain" make BUILD="$scratch/build" "$@"
}
check 'a warning stops CI' gives 2 'error.*false alarm' plain_make firmware WERROR=yes
check 'and lint' gives 2 'error.*false alarm' plain_make tidy-firmware/main.c WERROR=
check 'but not a user' gives 0 'warning.*false alarm' plain_make firmware WERROR=
check 'who flashes with no nproc, flock or Python' gives 0 'avrdude was run' plain_make flash PORT="$scratch/port"

# ---- A compiler that make itself has to install ----

mkdir "$scratch/late"
stand_in late/avr-gcc "[ -e '$scratch/installed' ] && PATH='$PATH' exec avr-gcc \"\$@\""

builds_the_same_image() {
    env PATH="$scratch/late:$PATH" make BUILD="$scratch/first" firmware \
        --eval='need-firmware: arrival' --eval="arrival: ; touch '$scratch/installed'" &&
        cmp "$scratch/first/uno/nim.hex" "$scratch/build/uno/nim.hex"
}
check 'gets its own options in that same run' builds_the_same_image
