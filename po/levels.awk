# Prints what a player reads in plans and in levels/packs.txt as C, for xgettext.
function mark(context, text) {
    sub(/^[^:]*: /, "", text)
    gsub(/[\\"]/, "\\\\&", text)
    printf "NC_(\"%s\", \"%s\")\n", context, text
}
/^name: / { mark("level name", $0) }
/^hint: / { mark("level hint", $0) }
/^(; World|heading): / { mark("level heading", $0) }
/^(title|summary): / { mark("pack", $0) }
/^(question|answer): / { mark("lesson", $0) }
/^experiment[-0-9]*: .*:/ {
    sub(/:[^:]*$/, "")
    mark("lesson", $0)
}
