#include "knight/arguments.h"

#include <unistd.h>

#include <charconv>
#include <climits>
#include <cstdio>
#include <optional>

#include "base/error.h"
#include "base/scan.h"
#include "knight/tour.h"
#include "markup/document.h"

namespace knight {
namespace {

// A number too large for an int is as far off every board as the largest int, and becomes that.
std::optional<int> whole_number(std::string_view text) {
    text = tckit::scan::trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);  // scanf takes it too
    int number = text.starts_with('-') ? INT_MIN : INT_MAX;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc::invalid_argument || end != text.data() + text.size()) return std::nullopt;
    return number;
}

int ask_for_line(const std::string& what, int lines) {
    if (isatty(STDIN_FILENO) != 0) std::fprintf(stderr, "Start %s (0 to %d): ", what.c_str(), lines - 1);
    char word[64];
    if (std::scanf(" ,") == EOF || std::scanf(" %63[^, \t\r\n]", word) != 1)
        throw tckit::Error("stdin: expected the start's " + what +
                           "; give a row and a column, or use --start R,C");
    const std::optional<int> line = whole_number(word);
    if (!line)
        throw tckit::Error("stdin: the start's " + what + " must be a whole number, not " +
                           tckit::cited(word));
    return *line;
}

}  // namespace

Size parse_size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    const std::optional<int> rows = whole_number(text.substr(0, cross));
    const std::optional<int> columns =
        cross == std::string_view::npos ? rows : whole_number(text.substr(cross + 1));
    if (!rows || !columns || *rows < 1 || *columns < 1)
        throw tckit::Error("--size takes N or RxC, each 1 or more, as in 8 or 3x200, not " +
                           tckit::cited(text));
    const Size size = {*rows, *columns};
    if (size.cells() > max_tour_cells)
        throw tckit::Error("--size " + std::string(text) + " is over the limit of " +
                           std::to_string(max_tour_cells) + " cells");
    return size;
}

Square parse_start(std::string_view text) {
    const std::size_t comma = text.find(',');
    const std::optional<int> row = whole_number(text.substr(0, comma));
    const std::optional<int> column =
        whole_number(comma == std::string_view::npos ? "" : text.substr(comma + 1));
    if (!row || !column)
        throw tckit::Error("--start takes a row and a column, as in 0,3, not " + tckit::cited(text));
    return {*row, *column};
}

Square ask_for_start(Size size) {
    return {ask_for_line("row", size.rows), ask_for_line("column", size.columns)};
}

}  // namespace knight
