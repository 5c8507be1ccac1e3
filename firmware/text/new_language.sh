#!/bin/sh
# Usage: new_language.sh TEMPLATE FOLDER CODE
# Writes FOLDER/CODE.po, with every entry of the template and none translated.
set -eu

file=$2/$3.po
if [ -z "$3" ]; then
    echo 'Name a language other than English, as in: make language LOCALE=fr' >&2
    exit 1
elif [ -e "$file" ]; then
    echo "$file is there already, and is left as it is. make languages brings it up to date." >&2
    exit 1
fi

msgmerge --quiet --output-file="$file" - "$1" <<END
# The words of the NIM handheld, in another language. docs/translating.md says how to write them.
msgid ""
msgstr ""
"Project-Id-Version: nim\n"
"PO-Revision-Date: $(date -u '+%Y-%m-%d %H:%M+0000')\n"
"Last-Translator: \n"
"Language-Team: none\n"
"Language: $3\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"X-Fold: \n"
END
echo "Now translate $file"
