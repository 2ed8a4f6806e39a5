#include "lexer/lexer.h"

#include "base/scan.h"
#include "base/strings.h"

namespace tckit {
namespace {

// The marker must be the first words of a comment, so prose or a string that names it is not one.
bool is_marker_line(std::string_view line, std::string_view marker) {
    scan::take_prefix(line, "\uFEFF");
    const std::string_view marks = scan::take_front(line, line.find_first_not_of(" \t/*#"));
    return line.starts_with(marker) && !scan::trim(marks).empty();
}

// Nothing if no line opens one.
std::vector<Marked::Part> parts_between(std::string_view text, const CodeMarkers& markers) {
    std::vector<Marked::Part> parts;
    bool is_open = false;
    std::string_view rest = text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        const std::string_view line = take_source_line(rest);
        if (!is_marker_line(line, is_open ? markers.end : markers.begin)) continue;
        is_open = !is_open;
        if (is_open) {
            parts.push_back({rest, number + 1});
        } else {
            parts.back().text = scan::span(parts.back().text.data(), line.data());
            if (!markers.may_repeat) break;
        }
    }
    return is_open ? std::vector{Marked::Part{text}} : parts;
}

}  // namespace

Marked marked_parts(std::string_view text) {
    for (const Site* site : all_sites())
        for (const CodeMarkers& markers : site->markers)
            if (contains(text, markers.begin))
                if (auto parts = parts_between(text, markers); !parts.empty())
                    return {std::move(parts), site};
    return {{Marked::Part{text}}};
}

}  // namespace tckit
