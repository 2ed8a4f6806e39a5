#include "program/plain_source.h"

#include "base/error.h"
#include "base/strings.h"
#include "markup/decode.h"
#include "program/cut_blocks.h"

namespace tckit {

Source plain_source(const Language& language, const std::string& path, std::string_view bytes) {
    if (bytes.size() > max_plain_source_bytes)
        throw Error(path + " passes the limit of " + std::to_string(max_plain_source_bytes >> 20) + " MB");
    const std::string text = decode(path, bytes);
    Source source = {&language, path, {path}, ""};
    PlainReading reading;
    std::string_view closer;
    std::size_t number = 0;
    std::size_t opened_at = 0;
    for (const std::string_view line : lines_of(text)) {
        ++number;
        if (closer.empty()) {
            closer = cut_opened_by(line, language.comment);
            opened_at = number;
        }
        if (closer.empty()) {
            source.submission.append(line).append("\n");
            reading.text += line;
        } else if (is_cut_marker(line, language.comment, closer)) {
            closer = "";
        }
        reading.text += '\n';
    }
    if (!closer.empty())
        reading.unclosed_cut = path + ":" + std::to_string(opened_at) +
                               ": note: this cut block has no end, so it takes the rest of the file\n";
    source.reading = std::move(reading);
    return source;
}

}  // namespace tckit
