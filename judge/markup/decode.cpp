#include "markup/decode.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <optional>

#include "base/error.h"
#include "base/escape.h"
#include "base/scan.h"

namespace tckit {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    std::string_view mark;
    const char* name;
    std::size_t unit;  // in bytes
};

// UTF-32LE comes first, because its mark begins with that of UTF-16LE.
constexpr Encoding marked_encodings[] = {{"\xFF\xFE\0\0"sv, "UTF-32LE", 4},
                                         {"\0\0\xFE\xFF"sv, "UTF-32BE", 4},
                                         {"\xFF\xFE", "UTF-16LE", 2},
                                         {"\xFE\xFF", "UTF-16BE", 2}};

struct Substitute {
    std::string_view found;
    std::string_view plain;
};

constexpr Substitute invisible_characters[] = {
    {"\u00A0", " "}, {"\u2002", " "}, {"\u2003", " "},  {"\u2007", " "},  {"\u2009", " "},
    {"\u202F", " "}, {"\u3000", " "}, {"\u0085", "\n"}, {"\u2028", "\n"}, {"\u2029", "\n"},
    {"\uFEFF", ""},  {"\u200B", ""},  {"\u200E", ""},   {"\u2060", ""},   {"\u00AD", ""}};

class Converter {
public:
    explicit Converter(const Encoding& from) : unit_(from.unit), handle_(iconv_open("UTF-8", from.name)) {
        if (reinterpret_cast<std::intptr_t>(handle_) == -1)
            throw Error(std::string("this system cannot read ") + from.name + "; save the file as UTF-8");
    }
    ~Converter() { iconv_close(handle_); }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;

    std::string to_utf8(std::string_view bytes) {
        std::string out;
        char* in = const_cast<char*>(bytes.data());  // iconv only reads it
        for (std::size_t left = bytes.size(); left > 0;) {
            char block[4096];
            char* end = block;
            std::size_t room = sizeof block;
            const bool stuck = iconv(handle_, &in, &left, &end, &room) == scan::npos && errno != E2BIG;
            out.append(block, end);
            if (!stuck) continue;
            out += "\uFFFD";
            in += std::min(unit_, left);
            left -= std::min(unit_, left);
        }
        return out;
    }

private:
    std::size_t unit_;
    iconv_t handle_;
};

// Each byte that is no part of a UTF-8 character is one of Windows-1252.
std::string with_lone_bytes_converted(std::string_view bytes) {
    std::string text;
    std::optional<Converter> converter;
    while (true) {
        std::size_t valid = 0;
        for (std::size_t length = 1; valid < bytes.size() && length != 0; valid += length)
            length = scan::is_ascii(bytes[valid]) ? 1 : utf8_length(bytes.substr(valid));
        text += scan::take_front(bytes, valid);
        if (bytes.empty()) return text;
        if (!converter) converter.emplace(Encoding{"", "WINDOWS-1252", 1});
        text += converter->to_utf8(scan::take_front(bytes, 1));
    }
}

// Without a mark, UTF-16 shows in the zero halves of its ASCII characters.
bool is_bare_utf16(std::string_view bytes, std::size_t high_half) {
    const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 512);
    std::size_t ascii = 0;
    for (std::size_t i = 0; i < units; ++i) {
        const char low = bytes[2 * i + 1 - high_half];
        if (bytes[2 * i + high_half] == '\0' && (low >= ' ' || scan::is_space(low))) ++ascii;
    }
    return 2 * ascii > units;
}

// Takes a carriage return or a character outside ASCII, and returns what stands for it.
std::string_view take_plain_form(std::string_view& text) {
    // CR CR LF is what a CRLF file becomes when it is converted a second time.
    for (const std::string_view line_end : {"\r\r\n", "\r\n", "\r"})
        if (scan::take_prefix(text, line_end)) return "\n";
    return plain_form_of(scan::take_character(text));
}

}  // namespace

std::string as_utf8(std::string_view bytes) {
    for (const Encoding& encoding : marked_encodings)
        if (scan::take_prefix(bytes, encoding.mark)) return Converter(encoding).to_utf8(bytes);
    if (is_bare_utf16(bytes, 1)) return Converter({"", "UTF-16LE", 2}).to_utf8(bytes);
    if (is_bare_utf16(bytes, 0)) return Converter({"", "UTF-16BE", 2}).to_utf8(bytes);
    scan::take_prefix(bytes, "\uFEFF");
    return with_lone_bytes_converted(bytes);
}

std::string_view plain_form_of(std::string_view character) {
    for (const Substitute& substitute : invisible_characters)
        if (character == substitute.found) return substitute.plain;
    return character;
}

std::string decode(const std::string& name, std::string_view bytes) {
    std::string text = as_utf8(bytes);
    if (text.find('\0') != scan::npos)
        throw Error(printable_line(name) + ": this is a binary file, not text");
    if (text.ends_with('\x1A')) text.pop_back();  // the end-of-file mark of DOS

    // No plain form is longer than what it replaces, so the text is cleaned in place.
    char* out = text.data();
    for (std::string_view rest = text; !rest.empty();) {
        if (scan::is_ascii(rest.front()) && rest.front() != '\r') {
            *out++ = rest.front();
            rest.remove_prefix(1);
        } else {
            for (const char c : take_plain_form(rest)) *out++ = c;
        }
    }
    text.resize(scan::span(text.data(), out).size());
    return text;
}

}  // namespace tckit
