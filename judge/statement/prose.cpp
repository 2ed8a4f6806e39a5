#include "statement/prose.h"

#include <algorithm>

#include "base/escape.h"
#include "base/scan.h"
#include "statement/lines.h"

namespace tckit {
namespace {

std::size_t margin_of(std::string_view text) {
    std::size_t margin = scan::npos;
    while (!text.empty()) {
        const std::string_view line = scan::trim_end(scan::take_line(text));
        if (!line.empty()) margin = std::min(margin, scan::indent_of(line));
    }
    return margin;
}

}  // namespace

std::string prose_of(std::string_view text) {
    for (std::string_view rest = text; !rest.empty() && is_filler(scan::take_line(rest));) text = rest;
    text = scan::trim_end(text);
    if (text.ends_with(scan::bullet)) text.remove_suffix(scan::bullet.size());

    // The first line may have begun beside a label or a result, so its indent means nothing.
    std::string prose(scan::trim(scan::take_line(text)));
    const std::size_t margin = margin_of(text);
    for (bool after_blank = false; !text.empty();) {
        const std::string_view line = scan::trim_end(scan::take_line(text));
        if (!line.empty()) prose.append(after_blank ? "\n\n" : "\n").append(line.substr(margin));
        after_blank = line.empty();
    }
    return printable(prose);
}

}  // namespace tckit
