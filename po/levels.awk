# Prints the names, hints and worlds of plans as C, for xgettext.
/^(name|hint): / {
    text = substr($0, length("name: ") + 1)
    gsub(/[\\"]/, "\\\\&", text)
    printf "NC_(\"level %s\", \"%s\")\n", substr($0, 1, length("name")), text
}
/^; World: / {
    printf "NC_(\"world\", \"%s\")\n", substr($0, length("; World: ") + 1)
}
