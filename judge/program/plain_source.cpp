#include "program/plain_source.h"

#include "base/error.h"
#include "program/source_lines.h"

namespace tckit {

Source plain_source(const Language& language, const std::string& path, std::string_view bytes) {
    if (bytes.size() > max_plain_source_bytes)
        throw Error(path + " passes the limit of " + std::to_string(max_plain_source_bytes >> 20) + " MB");
    const Uncut kept = uncut(source_text(path, bytes), *language.lexis);
    Source source = {&language, path, {path}, kept.byte_order_mark, kept.failure_notes(path)};
    PlainReading reading = {kept.byte_order_mark};
    std::size_t next = 1;
    for (const SourceLine& line : kept.lines) {
        source.submission += line.text;
        reading.text.append(line.number - next, '\n');
        reading.text.append(line.text, 0, line.text.find_first_of("\r\n")).append("\n");
        next = line.number + 1;
    }
    source.reading = std::move(reading);
    return source;
}

}  // namespace tckit
