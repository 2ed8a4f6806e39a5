#include "languages/cpp/source.h"

#include <algorithm>
#include <filesystem>
#include <optional>

#include "base/error.h"
#include "base/lists.h"
#include "base/paths.h"
#include "base/strings.h"
#include "languages/cpp/glue.h"
#include "languages/cpp/inliner.h"
#include "languages/cpp/language.h"

namespace tckit {
namespace {

using Lines = std::vector<InlinedLine>;

// Editor plugins write #line directives that go stale with the first edit.
bool is_line_directive(const SourceLine& line) {
    return line.directive == Directive::Line && line.complete;
}

// These set the compiler's state, which a precompiled header need not carry: both parts get them.
bool is_option_pragma(const SourceLine& line) {
    if (line.directive != Directive::Pragma) return false;
    const std::vector<std::string_view> words = identifiers_in(line.code);
    if (words.size() < 2) return false;
    return words[1] == "comment" || words[1] == "warning" ||
           (words[1] == "GCC" && words.size() == 3 && words[2] == "optimize");
}

bool is_library_include(const SourceLine& line) {
    return line.header.starts_with('<') || line.header == "\"bits/stdc++.h\"";
}

// g++ applies an optimize pragma to macros such as __FAST_MATH__ only by way of a precompiled header.
// So there can be none if the rest of the file, or a header that it includes, might test one.
bool could_notice_pragma(const Lines& lines, std::size_t size) {
    const auto rest = lines.begin() + static_cast<std::ptrdiff_t>(size);
    const auto optimizes = [](const SourceLine& line) {
        return is_option_pragma(line) && line.operand == "GCC";
    };
    const auto could_notice = [](const SourceLine& line) {
        for (const std::string_view word : identifiers_in(line.code))
            for (const std::string_view part :
                 {"_MATH", "_OPTIMIZE", "_INLINE_", "_IEC_559", "_SUPPORT_SNAN"})
                if (word.starts_with("__") && contains(word, part)) return true;
        return false;
    };
    const auto includes = [](const SourceLine& line) { return line.directive == Directive::Include; };
    return std::any_of(lines.begin(), rest, optimizes) &&
           (any_item(lines, could_notice) || std::any_of(rest, lines.end(), includes));
}

// The preamble ends with the last library include that has only macros and includes above it.
std::size_t preamble_size(const Lines& lines) {
    std::size_t size = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const SourceLine& line = lines[i];
        if (line.is_blank() || is_line_directive(line)) continue;
        const bool is_macro = line.directive == Directive::Define || line.directive == Directive::Undef;
        if (!line.complete || !(is_macro || is_library_include(line) || is_option_pragma(line))) break;
        if (is_library_include(line)) size = i + 1;
    }
    return could_notice_pragma(lines, size) ? 0 : size;
}

// Without comments, so that editing one does not cost the precompiled header.
std::string preamble_of(const Lines& lines, std::size_t size) {
    std::string text;
    for (std::size_t i = 0; i < size; ++i) {
        const SourceLine& line = lines[i];
        if (line.is_blank() || is_line_directive(line)) continue;
        text += is_library_include(line) ? "#include " + line.header + "\n" : line.text;
    }
    return text;
}

std::string located_text(const Inlined& inlined, std::size_t left_out) {
    std::string text;
    const InlinedLine* previous = nullptr;
    bool lost = true;
    for (std::size_t i = 0; i < inlined.lines.size(); ++i) {
        const InlinedLine& line = inlined.lines[i];
        if (is_line_directive(line) || (i < left_out && !is_option_pragma(line))) continue;
        if (previous != nullptr) {
            // A #line in a branch not taken is skipped, so each turn of an #if needs one after it.
            const bool turned =
                previous->directive == Directive::Else || previous->directive == Directive::EndIf;
            lost |= turned || line.file != previous->file || line.number != previous->number + 1;
        }
        if (lost && line.fresh) text += line_directive(line.number, inlined.files[line.file]);
        lost &= !line.fresh;
        text += line.text;
        previous = &line;
    }
    return text + "\n\n";  // the last line may lack its end, or be continued
}

CppSource source_of(const Inlined& inlined) {
    CppSource source;
    source.language = &cpp_language();
    source.path = inlined.files[0];
    source.files = inlined.files + inlined.missing;
    source.failure_notes = inlined.failure_notes;
    source.submission = inlined.byte_order_mark;
    for (const InlinedLine& line : inlined.lines) {
        source.lines.push_back({source.code.size(), line.file, line.number});
        source.submission += line.text;
        source.code += line.code;
        if (line.directive == Directive::Include) source.headers.emplace_back(line.header);
        if (line.directive == Directive::Define && !line.operand.empty())
            source.macros.emplace_back(line.operand);
    }
    sort_unique(source.macros);
    const std::size_t size = preamble_size(inlined.lines);
    source.text = located_text(inlined, 0);
    source.preamble = preamble_of(inlined.lines, size);
    source.body = located_text(inlined, size);
    return source;
}

// Nothing if there is no library to add. One too large to submit still compiles, and `pack` objects.
std::optional<Inlined> with_libraries(const std::string& path, const std::string& bytes,
                                      const Inlined& local) try {
    IncludeFolders folders = library_folders();
    if (folders.for_quotes.empty() && folders.for_both.empty() && local.missing.empty()) return std::nullopt;
    folders.for_quotes.push_back(folder_of(path));
    Inlined whole = inline_headers(path, bytes, folders);
    return whole.files == local.files ? std::nullopt : std::optional(std::move(whole));
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace

std::string CppSource::place_at(std::size_t offset) const {
    Line found = {0, 0, 1};
    for (const Line& line : lines)
        if (line.offset <= offset) found = line;
    return files[found.file] + ":" + std::to_string(found.number);
}

bool CppSource::mentions(std::string_view name) const {
    const std::vector<std::string_view> words = identifiers_in(code);
    return std::find(words.begin(), words.end(), name) != words.end();
}

// A library is left to the compiler where it can be, since it can then be precompiled. It cannot if we
// inline any header: the library might include that one too, and #pragma once would not know.
CppSource read_cpp_source(const std::string& path, const std::string& bytes) {
    const Inlined local = inline_headers(path, bytes);
    CppSource source = source_of(local);
    if (const std::optional<Inlined> whole = with_libraries(path, bytes, local)) {
        CppSource packed = source_of(*whole);
        if (local.files.size() > 1) {
            source = std::move(packed);
        } else {
            source.submission = std::move(packed.submission);
            source.files = std::move(packed.files);
        }
    }
    source.folder = std::filesystem::absolute(path).parent_path();
    return source;
}

CppSource submitted_cpp_source(const std::string& name, const std::string& text) {
    const std::string_view bare = std::string_view(text).substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    Inlined inlined = {{}, {name}, {}};
    for (SourceLine& line : uncut(bare).lines) inlined.lines.push_back({std::move(line), 0});
    CppSource source = source_of(inlined);
    source.submission = text;
    source.text = line_directive(1, name) + std::string(bare) + "\n\n";
    return source;
}

}  // namespace tckit
