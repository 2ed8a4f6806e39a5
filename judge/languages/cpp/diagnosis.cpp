#include "languages/cpp/diagnosis.h"

#include <algorithm>

#include "base/error.h"
#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/cpp/glue.h"
#include "languages/cpp/language.h"
#include "program/source_lines.h"

namespace tckit {
namespace {

using OutputLines = std::vector<std::string_view>;

bool is_error(std::string_view line) {
    return !line.starts_with(' ') && (contains(line, ": error: ") || contains(line, ": fatal error: "));
}

bool is_glue(std::string_view line) {
    return line.starts_with(glue_step::prefix);
}

bool is_at(std::string_view line, std::string_view step) {
    return line.starts_with(step) && line.substr(step.size()).starts_with(':');
}

bool is_in(std::string_view line, const CppSource& source) {
    return any_item(source.files, [&](const std::string& file) { return is_at(line, file); });
}

// clang does not indent the code that it quotes, so that is known by the marks under it.
bool is_quoted_code(const OutputLines& lines, std::size_t index) {
    const auto is_marks = [&](std::size_t at) {
        return at < lines.size() && contains(lines[at], "^") &&
               lines[at].find_first_not_of(" ~^") == scan::npos;
    };
    return lines[index].starts_with(' ') || is_marks(index) || is_marks(index + 1);
}

// The errors, each with a few notes about the user's code. Gone are the glue's messages, the trail of
// includes and the library's list of candidates, which would bury the next error.
std::string errors_to_read(const OutputLines& lines, const CppSource& source) {
    constexpr int max_errors = 5;
    constexpr int max_notes = 3;
    std::string text;
    int errors = 0;
    int notes = 0;
    bool quoting = true;  // the lines of code under a message
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view line = lines[i];
        if (is_glue(line) && is_error(line) && !contains(line, "still a macro")) break;  // a consequence
        if (is_error(line) && ++errors > max_errors) return text + "and more errors\n";
        if (line.starts_with("In file included from ") || line.starts_with("                 from "))
            continue;
        if (line.ends_with("warnings being treated as errors")) continue;
        // g++ 16 nests its notes under the error as a list.
        const std::string_view start = scan::trim_start(line);
        if (start.starts_with(scan::bullet) || start.starts_with("* ")) quoting = false;
        bool kept = quoting;
        if (!is_quoted_code(lines, i)) {
            const bool is_note = contains(line, ": note: ");
            notes = is_note ? notes + (is_in(line, source) ? 1 : 0) : 0;
            kept = !is_glue(line) && (!is_note || (is_in(line, source) && notes <= max_notes));
            quoting = kept && !is_note;
        }
        if (kept) text.append(line).append("\n");
    }
    return text;
}

// Where the name first stands after the word `before`, which may be "" for any; else npos.
std::size_t offset_of(const CppSource& source, std::string_view before, std::string_view name,
                      std::size_t from = 0) {
    std::string_view previous;
    for (const std::string_view word : identifiers_in(std::string_view(source.code).substr(from))) {
        if (word == name && (before.empty() || previous == before))
            return static_cast<std::size_t>(word.data() - source.code.data());
        previous = word;
    }
    return scan::npos;
}

// "FILE:LINE: error: ", as an editor's list of errors needs it. npos stands for the first line.
std::string error_at(const CppSource& source, std::size_t offset = scan::npos) {
    return (offset == scan::npos ? source.path + ":1" : source.place_at(offset)) + ": error: ";
}

// The method's name if the call is at fault, else the class's, else the end of the file.
std::size_t offset_of_misfit(std::string_view error, const CppSource& source, const Entry& entry) {
    if (is_at(error, glue_step::values)) return source.code.size();
    const std::size_t type =
        std::min(offset_of(source, "class", entry.class_name), offset_of(source, "struct", entry.class_name));
    if (!is_at(error, glue_step::call) && !is_at(error, glue_step::result)) return type;
    const std::size_t method = offset_of(source, "", entry.function(), type == scan::npos ? 0 : type);
    return method == scan::npos ? type : method;
}

std::string other_classes(const CppSource& source) {
    Words names;
    for (const SourceClass& one : source.language->outline_of(source.path, source.submission).classes)
        if (names.size() < 5) names.push_back(one.name);
    return names.empty() ? "" : " (the file defines " + joined(names, ", ") + ")";
}

std::string misfit(std::string_view error, const CppSource& source, const Entry& entry) {
    const bool is_method = !entry.class_name.empty();
    const std::string name = is_method ? entry.class_name + "::" + entry.function() : entry.function();
    if (is_at(error, glue_step::class_name))
        return "there is no class named " + entry.class_name + " at the top level" + other_classes(source);
    if (is_at(error, glue_step::construction))
        return entry.class_name + " needs a public constructor " +
               (entry.function() == entry.class_name ? "with these parameters" : "without arguments");
    if (is_at(error, glue_step::result)) return name + " returns the wrong type";
    if (!is_at(error, glue_step::call))
        return "the file ends in the middle of a declaration: is a } or a ; missing?";
    if (contains(error, "private") || contains(error, "protected")) return name + " is not public";
    if (!source.mentions(entry.function()) || contains(error, "no member named"))
        return is_method ? entry.class_name + " has no method named " + entry.function()
                         : "there is no function named " + name;
    return name + " does not take the right parameters";
}

std::string expectation(const Entry& entry) {
    if (entry.class_name.empty()) return "expected: " + cpp_entry_declaration(entry) + "\n";
    return "expected: class " + entry.class_name + " { public: " + cpp_entry_declaration(entry) + "; };\n";
}

Entry call_at(std::string_view error, const Entry& entry) {
    const std::vector<Entry> calls = calls_of(entry);
    for (std::size_t i = 0; i < calls.size(); ++i)
        for (const std::string_view step : {glue_step::call, glue_step::result})
            if (is_at(error, std::string(step) + ":" + std::to_string(i + 1))) return calls[i];
    return calls[0];
}

std::string leftover_macro(const OutputLines& lines, const CppSource& source, const Entry& entry) {
    for (const std::string_view line : lines) {
        if (!is_at(line, glue_step::int_macro) && !is_at(line, glue_step::double_macro)) continue;
        const std::string type = is_at(line, glue_step::int_macro) ? "int" : "double";
        return error_at(source, offset_of(source, "define", type)) + "`#define " + type +
               " ...` is still active at the end of the file, which breaks the call. " + "Put `#undef " +
               type + "` before the method, and keep its types as the statement gives them.\n" +
               expectation(calls_of(entry).back());
    }
    return "";
}

}  // namespace

bool has_sign(std::string_view text, std::span<const std::string_view> signs) {
    return any_item(signs, [&](std::string_view sign) { return contains(text, sign); });
}

std::string_view error_in(std::string_view line) {
    constexpr std::string_view label = "error: ";
    return line.starts_with(' ') || !contains(line, label) ? ""
                                                           : line.substr(line.find(label) + label.size());
}

std::string explain_compile_failure(const CommandResult& result, const CppSource& source,
                                    const Entry& entry) {
    const CommandLimits limits;
    if (result.timed_out || contains(result.output, "CPU time limit exceeded"))
        return error_at(source) + "the compiler passed its time limit of " + std::to_string(limits.cpu_s) +
               " s\n";
    if (contains(result.output, "out of memory") || contains(result.output, "memory exhausted"))
        return error_at(source) + "the compiler passed its memory limit of " +
               std::to_string(limits.memory_mb) + " MB\n" + result.output;

    const OutputLines lines = lines_of(result.output);
    const std::string macro = leftover_macro(lines, source, entry);
    if (!macro.empty()) {
        const auto own = [](std::string_view line) { return is_error(line) && !is_glue(line); };
        return any_item(lines, own) ? macro + errors_to_read(lines, source) : macro;
    }
    const auto error = std::find_if(lines.begin(), lines.end(), is_error);
    if (error == lines.end()) return result.output;
    if (!is_glue(*error)) return errors_to_read(lines, source);

    if (std::any_of(lines.begin(), error + 1, [](auto line) { return is_at(line, glue_step::nodes); }))
        return error_at(source) +
               "a class of nodes of your own needs the usual public fields, and a constructor from nothing "
               "or an int\n";

    const Entry call = call_at(*error, entry);
    std::string text = error_at(source, offset_of_misfit(*error, source, call)) +
                       misfit(*error, source, call) + "\n" + expectation(call);
    if (!is_at(*error, glue_step::call) && !is_at(*error, glue_step::result)) return text;
    if (!contains(*error, "tckit_")) text += "compiler: " + std::string(error_in(*error)) + "\n";
    for (auto line = error + 1; line != lines.end() && !is_error(*line); ++line)
        if (is_in(*line, source) && contains(*line, ": note: ")) text += std::string(*line) + "\n";
    return text;
}

std::string explain_link_failure(const CommandResult& result, const CppSource& source) {
    if (contains(result.output, "relocation truncated"))
        return error_at(source) + "the global arrays take over 2 GB, too much to link\n";
    std::string text;
    for (const std::string_view line : lines_of(result.output)) {
        const std::size_t at = std::min(line.find("undefined reference to"), line.find("undefined symbol: "));
        if (at == scan::npos || contains(text, line.substr(at))) continue;
        const std::vector<std::string_view> words = identifiers_in(line.substr(at, line.find('(', at) - at));
        text += error_at(source, offset_of(source, "", words.back())) + std::string(line.substr(at)) + "\n";
    }
    if (!text.empty() && contains(result.output, "harness.o"))
        throw Error("the compiler cannot link the C++ library; CXX must name a C++ compiler, such as g++");
    for (const char* missing_part : {"cannot find ", "cannot open ", "unable to find ", "not found for -l"})
        if (text.empty() && contains(result.output, missing_part))
            throw Error("the compiler cannot link; is a part of it not installed?\n" + result.output);
    return text.empty() ? error_at(source) + "it does not link\n" + result.output : text;
}

std::size_t errors_in_source(const std::string& output) {
    std::size_t count = 0;
    for (const std::string_view line : lines_of(output)) {
        if (!is_error(line) || is_glue(line)) continue;
        if (contains(line, ": fatal error: ")) return scan::npos;
        ++count;
    }
    return count;
}

std::string warnings_in(const std::string& output) {
    std::string text;
    for (const std::string_view line : lines_of(output))
        if (!is_glue(line) && !line.starts_with(' ') && contains(line, ": warning: ") &&
            !line.ends_with("[-Wunused-parameter]"))
            text += std::string(line) + '\n';
    return text;
}

}  // namespace tckit
