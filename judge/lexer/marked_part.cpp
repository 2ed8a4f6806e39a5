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

MarkedPart part_between(std::string_view text, const CodeMarkers& markers, const Site* site) {
    std::string_view rest = text;
    for (std::size_t number = 1; !rest.empty(); ++number) {
        if (!is_marker_line(take_source_line(rest), markers.begin)) continue;
        for (const char* start = rest.data(); !rest.empty();)
            if (const std::string_view line = take_source_line(rest); is_marker_line(line, markers.end))
                return {scan::span(start, line.data()), number + 1, site};
        return {text, 1, site};
    }
    return {text};
}

}  // namespace

MarkedPart marked_part(std::string_view text) {
    for (const Site* site : all_sites())
        for (const CodeMarkers& markers : site->markers)
            if (contains(text, markers.begin))
                if (const MarkedPart part = part_between(text, markers, site); part.site != nullptr)
                    return part;
    return {text};
}

}  // namespace tckit
