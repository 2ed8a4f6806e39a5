#include "program/source.h"

#include "base/error.h"
#include "program/language.h"
#include "program/source_lines.h"

namespace tckit {

Source plain_source(const Language& language, const std::string& path, std::string_view bytes) {
    if (bytes.size() > max_source_bytes)
        throw Error(path + " passes the limit of " + std::to_string(max_source_bytes >> 20) + " MB");
    const Uncut kept = uncut(source_text(path, bytes), *language.lexis);
    Source source = {&language,           path, {path}, kept.byte_order_mark, kept.failure_notes(path),
                     kept.byte_order_mark};
    std::size_t next = 1;
    for (const SourceLine& line : kept.lines) {
        source.submission += line.text;
        source.text.append(line.number - next, '\n');
        source.text.append(line.text, 0, line.text.find_first_of("\r\n")).append("\n");
        next = line.number + 1;
    }
    return source;
}

}  // namespace tckit
