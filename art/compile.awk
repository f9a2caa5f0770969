# Turns a file of colours, sprites and tiles, art/NAME.art, into C:
#
#   awk -v art=NAME -v part=h|c -f compile.awk FILE...
#
# The header (part=h) has a constant for each colour, sprite and tile, such as LAVA_HERO for "hero"
# in lava.art. The source (part=c) defines NAME_themes, an array of struct theme (canvas/theme.h),
# and NAME_colours, the colours of the first theme.
#
# An art file looks like this:
#
#   ; a comment
#   theme cave
#   colour skin s #ffd7af basic=white layer=player texture=@
#   sprite hero
#   .ss.
#   ssss
#
#   theme ice
#   colour skin #d7ffff
#
# A colour has a name, the letter that stands for it in sprites ("." for none), and its 24-bit value
# in lower case. Options may follow, which set the members of struct colour (canvas/colour.h):
#
#   basic=NAME      black, red, green, yellow, blue, magenta, cyan or white
#   layer=NAME      back, floor, solid, item, player or danger
#   texture=C       the character that fills a cell where there are no colours
#   pattern=COLOUR  shows the texture with colours too, in this colour
#   shaded=COLOUR   the colour that this one has in shadow
#   xterm=N         its number among the 256 colours, where the nearest is not the best
#   safe=N          its number in the colour-blind palette
#   bold, inverse, fast_moving
#
# A colour must be defined before an option or a sprite uses it. A file has at most 255 colours.
#
# A sprite is rows of equal length, and ends at a blank line. Each letter is a pixel, and "." is a
# transparent one. Give a sprite once for each size at which it is really seen, under the same name:
# picture_sprite takes the drawing whose size is nearest. The name may be followed by the looks that
# the drawing is for: lean, plain, rich, or text for ASCII and for no colours. A look that has
# drawings of its own uses only those, and any other uses the drawings that name no look.
#
# A tile is a board game's picture in characters (canvas/tile.h), and also ends at a blank line.
# Each row has the characters between bars, then the letters of their colours, and then those of the
# colours behind them:
#
#   tile lock
#   |╭─╮| jjj www
#   |│?│| jnj www
#   |╰─╯| jjj www
#
#   tile gold_lock like lock w=g
#
# A "." is the colour of the ground under the tile, and the game puts a character of its own in
# place of "?". Give a tile once for each size. Curves are made of the lower blocks, from ▁ to ▇;
# for the underside of a shape, draw them in the ground's colour. A drawing with such blocks is left
# out in ASCII and with fewer than 256 colours, so follow it with one that has none. "like" copies
# the drawings of another tile, with some letters changed.
#
# The first theme is the default, and defines every name. A later theme gives only what differs, and
# its colours have no letters. A colour there keeps the options that it does not give, except xterm;
# a sprite or a tile there replaces the drawings of all sizes. A level or a pack chooses a theme by
# name. The theme is not part of a level's fingerprint.
#
# As is usual in awk, the parameters after a wide gap are a function's local variables.

function fail(message) {
    print FILENAME ":" FNR ": " message | "cat >&2"
    failed = 1
    exit 1
}

function hexadecimal(text,    value, i) {
    for (i = 1; i <= length(text); i++)
        value = value * 16 + index("0123456789abcdef", substr(text, i, 1)) - 1
    return value
}

# Returns the intensity, from 0 to 255, of a step from 0 to 5 of xterm's colour cube.
function cube_level(step) {
    return step ? 55 + 40 * step : 0
}

# Returns the step of xterm's colour cube that is nearest to an intensity.
function cube_step(value) {
    return value < 48 ? 0 : value < 115 ? 1 : int((value - 35) / 40)
}

# Returns the squared distance of two colours, weighted as in canvas/pixel_buffer.c.
function distance(r, g, b, r2, g2, b2) {
    return 3 * (r - r2) * (r - r2) + 4 * (g - g2) * (g - g2) + 2 * (b - b2) * (b - b2)
}

# Returns the nearest of the 256 colours, leaving out the first 16, which users redefine.
function nearest_of_256(rgb,    r, g, b, grey, level, x, y, z) {
    r = hexadecimal(substr(rgb, 1, 2))
    g = hexadecimal(substr(rgb, 3, 2))
    b = hexadecimal(substr(rgb, 5, 2))
    x = cube_step(r); y = cube_step(g); z = cube_step(b)
    grey = int(((r + g + b) / 3 - 3) / 10)
    grey = grey > 23 ? 23 : grey
    level = 8 + 10 * grey
    if (distance(r, g, b, level, level, level) < \
        distance(r, g, b, cube_level(x), cube_level(y), cube_level(z)))
        return 232 + grey
    return 16 + 36 * x + 6 * y + z
}

# Returns the C constant for a colour or a sprite.
function constant(name) {
    return toupper(art "_" name)
}

# Returns the C constant for a colour, and fails if that has not been defined.
function colour_constant(name) {
    if (!(name in colour_index))
        fail("no colour is called " name " yet")
    return constant(name)
}

# Stores one option of a colour as C. A leading "@" marks a pointer to another colour of the theme.
function read_option(name, word,    key, value) {
    key = value = word
    sub(/=.*/, "", key)
    sub(/^[^=]*=?/, "", value)
    if (key == "texture")
        value = "U'" (value == "'" || value == "\\" ? "\\" : "") value "'"
    else if (key == "pattern")
        value = "@" colour_constant(value)
    else if (key == "shaded")
        value = colour_constant(value)
    else if (key == "basic" || key == "layer")
        value = toupper(key == "layer" ? "layer_" value : value)
    else if (key == "bold" || key == "inverse" || key == "fast_moving")
        value = "true"
    else if (key != "xterm" && key != "safe")
        fail("unknown option " word)
    option[theme, name, key] = value
}

# Reads a colour's value from field number `first`, and its options from the fields after that.
function read_colour(name, first,    i) {
    if ($first !~ /^#[0-9a-f]+$/ || length($first) != 7)
        fail("expected a colour such as #ff8000")
    option[theme, name, "rgb"] = "0x" substr($first, 2)
    option[theme, name, "xterm"] = nearest_of_256(substr($first, 2))
    for (i = first + 1; i <= NF; i++)
        read_option(name, $i)
}

function end_drawing() {
    if (drawing && !height[drawing])
        fail("the drawing has no rows")
    drawing = 0
}

# Adds the current line to the sprite that is being read.
function add_row(    i, letter) {
    if (height[drawing]++ && length($0) != width[drawing])
        fail("the rows of a sprite must be equally long")
    width[drawing] = length($0)
    for (i = 1; i <= length($0); i++) {
        letter = substr($0, i, 1)
        if (letter != "." && !(letter in index_of_letter))
            fail("no colour has the letter " letter)
        pixels[drawing] = pixels[drawing] (letter == "." ? 0 : index_of_letter[letter]) ","
    }
    pixels[drawing] = pixels[drawing] "\n"
}

# Starts a drawing of the tile `name` in the current theme.
function begin_tile(name) {
    if (name in colour_index || name in sprite_number || (theme > 1 && !(name in tile_number)))
        fail("a tile needs a name of its own, from the first theme")
    if (!(name in tile_number))
        tile_name[tile_number[name] = ++tiles] = name
    drawing = ++drawings
    glyphs[drawing] = ""
    drawings_of[theme, name] = drawings_of[theme, name] " " drawing
}

# Adds the current line to the tile that is being read. The C compiler counts the characters, since
# not every awk knows UTF-8.
function add_tile_row(    text, i) {
    text = $0
    if (!sub(/^[|]/, "", text) || !sub(/[|] [^ |]+ [^ |]+$/, "", text))
        fail("expected characters between bars, and two groups of letters")
    if (length($(NF - 1)) != length($NF) || (height[drawing]++ && length($NF) != width[drawing]))
        fail("the rows of a tile must be equally long")
    width[drawing] = length($NF)
    for (i = 1; i <= length(text); i++) {
        if (index("\\\"", substr(text, i, 1)))
            glyphs[drawing] = glyphs[drawing] "\\"
        glyphs[drawing] = glyphs[drawing] substr(text, i, 1)
    }
    letters[drawing, "fores"] = letters[drawing, "fores"] known_letters($(NF - 1))
    letters[drawing, "backs"] = letters[drawing, "backs"] known_letters($NF)
}

# Returns `text`, and fails if a letter in it is not that of a colour.
function known_letters(text,    i) {
    for (i = 1; i <= length(text); i++) {
        if (substr(text, i, 1) != "." && !(substr(text, i, 1) in index_of_letter))
            fail("no colour has the letter " substr(text, i, 1))
    }
    return text
}

# Returns `text` with the changes of letters, such as w=g, that follow "tile NAME like OTHER".
function change_letters(text,    changed, letter, i, k) {
    for (i = 1; i <= length(text); i++) {
        letter = substr(text, i, 1)
        for (k = 5; k <= NF && substr($k, 1, 2) != letter "="; k++)
            continue
        changed = changed (k <= NF ? substr($k, 3, 1) : letter)
    }
    return known_letters(changed)
}

# Reads a line "tile NAME like OTHER".
function copy_tile(    count, own, k) {
    if (!($4 in tile_number) || !(count = split(drawings_of[theme, $4], own)))
        fail("this theme has no tile called " $4 " yet")
    for (k = 1; k <= count; k++) {
        begin_tile($2)
        width[drawing] = width[own[k]]
        height[drawing] = height[own[k]]
        glyphs[drawing] = glyphs[own[k]]
        letters[drawing, "fores"] = change_letters(letters[own[k], "fores"])
        letters[drawing, "backs"] = change_letters(letters[own[k], "backs"])
    }
    end_drawing()
}

FNR == 1 { end_drawing() }
/^;/ { next }
NF == 0 { end_drawing(); next }
(drawing in glyphs) { add_tile_row(); next }
drawing { add_row(); next }

$1 == "theme" && NF == 2 { theme_name[theme = ++themes] = $2; next }
!themes { fail("expected 'theme NAME' first") }

$1 == "colour" && theme == 1 {
    if ($2 in colour_index || $2 in sprite_number || length($3) != 1 || ($3 != "." && $3 in index_of_letter))
        fail("expected a new name, and a new letter or '.'")
    if (colours == 255)
        fail("too many colours")
    colour_name[index_of_letter[$3] = colour_index[$2] = ++colours] = $2
    read_colour($2, 4)
    next
}

$1 == "colour" { colour_constant($2); read_colour($2, 3); next }

$1 == "sprite" && NF >= 2 {
    if ($2 in colour_index || (theme > 1 && !($2 in sprite_number)))
        fail("a sprite needs a name of its own, from the first theme")
    if (!($2 in sprite_number))
        sprite_name[sprite_number[$2] = ++sprites] = $2
    drawing = ++drawings
    looks[drawing] = 0
    for (field = 3; field <= NF; field++) {
        if ($field !~ /^(lean|plain|rich|text)$/)
            fail("unknown look " $field)
        looks[drawing] = looks[drawing] " | FOR_" toupper($field)
    }
    drawings_of[theme, $2] = drawings_of[theme, $2] " " drawing
    next
}

$1 == "tile" && NF == 2 { begin_tile($2); next }
$1 == "tile" && $3 == "like" { copy_tile(); next }

{ fail("expected 'theme', 'colour', 'sprite' or 'tile'") }

function write_header(    i) {
    print "#ifndef ART_" toupper(art) "_H\n#define ART_" toupper(art) "_H"
    print "#include \"canvas/theme.h\"\nenum {"
    for (i = 1; i <= colours; i++)
        print constant(colour_name[i]) " = " i ","
    for (i = 1; i <= sprites; i++)
        print constant(sprite_name[i]) " = " i - 1 ","
    for (i = 1; i <= tiles; i++)
        print constant(tile_name[i]) " = " i - 1 ","
    print "};\nextern const struct colour " art "_colours[" colours + 1 "];"
    print "extern const struct theme " art "_themes[];\n#endif"
}

# Prints the colours of theme number `t`, taking what it does not give from the first theme.
function write_colours(t, array,    keys, i, k, name, value) {
    split("xterm basic layer texture pattern bold inverse fast_moving safe rgb shaded", keys)
    print (t == 1 ? "" : "static ") "const struct colour " array "[" colours + 1 "] = {"
    print "{.xterm = 16},"
    for (i = 1; i <= colours; i++) {
        name = colour_name[i]
        printf "{"
        for (k = 1; k in keys; k++) {
            value = option[(t, name, keys[k]) in option ? t : 1, name, keys[k]]
            if (sub(/^@/, "", value))
                value = "&" array "[" value "]"
            if (value != "")
                printf ".%s = %s, ", keys[k], value
        }
        print "},"
    }
    print "};"
}

# Returns the members of the struct drawing or the struct tile_drawing for drawing number `d`.
function members(d) {
    if (!(d in glyphs))
        return width[d] ", " height[d] ", pixels_" d ", " looks[d]
    return width[d] ", " height[d] ", " (glyphs[d] ~ /▁|▂|▃|▄|▅|▆|▇/) \
        ", glyphs_" d ", fores_" d ", backs_" d
}

# Prints the `count` sprites or tiles of theme number `t`, as the array `kind`_`t` of lists of
# struct `type`. It takes those that the theme does not give from the first theme.
function write_drawings(t, kind, type, names, count,    i, k, sizes, own) {
    for (i = 1; i <= count; i++) {
        if (!((t, names[i]) in drawings_of))
            continue
        sizes = split(drawings_of[t, names[i]], own)
        print "static const struct " type " " kind "_" t "_" i "[] = {"
        for (k = 1; k <= sizes; k++)
            print "{" members(own[k]) "},"
        print "{0}};"
    }
    print "static const struct " type " *const " kind "_" t "[] = {"
    for (i = 1; i <= count; i++)
        print kind "_" ((t, names[i]) in drawings_of ? t : 1) "_" i ","
    print "0};"
}

# Prints the "fores" or the "backs" of the tile's drawing number `d`.
function write_letters(d, kind,    i, letter) {
    printf "static const uint8_t %s_%d[] = {", kind, d
    for (i = 1; i <= length(letters[d, kind]); i++) {
        letter = substr(letters[d, kind], i, 1)
        printf "%d,", letter == "." ? 0 : index_of_letter[letter]
    }
    print "};"
}

# Prints the arrays of drawing number `d`.
function write_arrays(d) {
    if (!(d in glyphs)) {
        print "static const uint8_t pixels_" d "[] = {\n" pixels[d] "};"
        return
    }
    print "static const uint32_t glyphs_" d "[] = U\"" glyphs[d] "\";"
    write_letters(d, "fores")
    write_letters(d, "backs")
    print "_Static_assert(sizeof glyphs_" d " / 4 == sizeof fores_" d " + 1, " \
        "\"a letter for each character\");"
}

function write_source(    i, t) {
    print "#include \"art/" art ".h\""
    for (i = 1; i <= drawings; i++)
        write_arrays(i)
    for (t = 1; t <= themes; t++) {
        write_colours(t, t == 1 ? art "_colours" : "colours_" t)
        write_drawings(t, "sprites", "drawing", sprite_name, sprites)
        write_drawings(t, "tiles", "tile_drawing", tile_name, tiles)
    }
    print "const struct theme " art "_themes[] = {"
    for (t = 1; t <= themes; t++)
        print "{\"" theme_name[t] "\", " (t == 1 ? art "_colours" : "colours_" t) ", sprites_" t ", tiles_" t "},"
    print "{0}};"
}

END {
    if (failed)
        exit 1
    print "/* Made by art/compile.awk. */"
    if (part == "h")
        write_header()
    else
        write_source()
}
