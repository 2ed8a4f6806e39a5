// What `assert`, the library or a sanitizer printed as a case died.
#include <csignal>

#include "base/paths.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/cpp/diagnosis.h"
#include "languages/cpp/language.h"
#include "languages/cpp/legacy.h"

namespace tckit {
namespace {

constexpr std::string_view address_report = "ERROR: AddressSanitizer: ";
constexpr std::string_view undefined_report = ": runtime error: ";

// How glibc, libstdc++, macOS and libc++ frame the text of a failed assertion.
constexpr std::pair<std::string_view, std::string_view> assertion_forms[] = {
    {"Assertion `", "' failed."},
    {"Assertion '", "' failed."},
    {"Assertion failed: (", "), function "},
    {": assertion ", " failed: "}};

// glibc's words for a damaged heap or stack.
constexpr std::string_view corruption_signs[] = {"free(): ",
                                                 "malloc(): ",
                                                 "double free",
                                                 "corrupted ",
                                                 "munmap_chunk(): ",
                                                 "stack smashing detected",
                                                 "buffer overflow detected"};

constexpr std::string_view memory_signs[] = {"requested allocation size", "out of memory", "out-of-memory"};

std::string_view rest_of_line(std::string_view text, std::size_t from) {
    text.remove_prefix(from);
    return scan::take_line(text);
}

std::size_t line_start(std::string_view text, std::size_t at) {
    return text.rfind('\n', at) + 1;
}

// "FILE:LINE" if this line names a line of the user's. Debug information may lengthen the path.
std::string place_in(std::string_view line, const std::vector<std::string>& files) {
    for (const std::string& file : files) {
        const std::string name = last_name_of(file) + ":";
        const std::size_t at = line.find(name);
        if (at == scan::npos || (at > 0 && !scan::is_one_of(line[at - 1], "/ "))) continue;
        std::string_view after = line.substr(at + name.size());
        if (const std::string_view number = scan::take_digits(after); !number.empty())
            return file + ":" + std::string(number);
    }
    return "";
}

std::string first_place_in(std::string_view text, const std::vector<std::string>& files) {
    for (const std::string_view line : lines_of(text))
        if (std::string place = place_in(line, files); !place.empty()) return place;
    return "";
}

// musl's form is "Assertion failed: CONDITION (FILE: FUNCTION: LINE)".
LastWords musl_assertion(std::string_view output, const std::vector<std::string>& files) {
    constexpr std::string_view opening = "Assertion failed: ";
    const std::size_t at = output.rfind(opening);
    const std::string_view rest = at == scan::npos ? "" : rest_of_line(output, at + opening.size());
    const std::size_t last = rest.rfind(": ");
    const std::size_t function = rest.substr(0, last).rfind(": ");
    if (function == scan::npos || !rest.ends_with(')')) return {};
    const std::string_view head = rest.substr(0, function);
    std::size_t open = head.rfind(" (");
    for (const std::string& file : files)  // whose name may hold a bracket too
        if (head.ends_with(" (" + file)) open = head.size() - file.size() - 2;
    if (open == scan::npos) return {};
    const std::string place =
        " " + std::string(head.substr(open + 2)) + ":" + std::string(rest.substr(last + 2));
    return {"assertion `" + std::string(head.substr(0, open)) + "` failed", place_in(place, files)};
}

LastWords abort_message(std::string_view output, const std::vector<std::string>& files) {
    for (const auto& [opening, closing] : assertion_forms) {
        const std::size_t at = output.rfind(opening);
        const std::string_view rest = at == scan::npos ? "" : rest_of_line(output, at + opening.size());
        if (!contains(rest, closing)) continue;
        const std::string condition(rest.substr(0, rest.rfind(closing)));
        std::string from_here(output.substr(line_start(output, at)));
        if (const std::size_t line = from_here.rfind(", line "); line != scan::npos)  // as macOS puts it
            from_here.replace(line, 7, ":");
        const std::string place = first_place_in(from_here, files);
        if (contains(condition, "__n < this->size()") || contains(condition, "__pos <= size()"))
            return {"index out of range: the library's assertion `" + condition + "` failed", place};
        return {"assertion `" + condition + "` failed", place};
    }
    if (LastWords said = musl_assertion(output, files); !said.fault.empty()) return said;
    if (has_sign(output.substr(line_start(output, scan::trim_end(output).size() - 1)), corruption_signs))
        return {"SIGABRT: damaged memory, often from a write out of bounds", ""};
    return {};
}

// Where the line starts that opens a sanitizer's report, or npos.
std::size_t report_start(std::string_view output) {
    const std::size_t address = output.rfind(address_report);
    const std::size_t at = address != scan::npos ? address : output.rfind(undefined_report);
    return at == scan::npos ? at : line_start(output, at);
}

LastWords sanitizer_message(std::string_view output, const std::vector<std::string>& files) {
    const std::size_t start = report_start(output);
    if (start == scan::npos) return {};
    const std::string_view heading = rest_of_line(output, start);
    LastWords said = {"", first_place_in(output.substr(start), files)};
    if (!contains(heading, address_report)) {
        said.fault = heading.substr(heading.rfind(undefined_report) + undefined_report.size());
        return said;
    }
    const std::string_view kind = heading.substr(heading.find(address_report) + address_report.size());
    said.fault = kind.substr(0, std::min({kind.find(" on "), kind.find(": "), kind.find(" (")}));
    said.overflowed_stack = said.fault == "stack-overflow";
    said.ran_out_of_memory = has_sign(kind, memory_signs);
    if (said.fault == "SEGV") said.fault = "SIGSEGV: invalid memory access";
    if (said.fault == "container-overflow") said.fault = "index out of range: past a container's size";
    if (said.fault == "ILL" || said.fault == "TRAP")  // libc++'s checks print nothing
        said.fault = "a trap: an index out of range, or another failed check";
    if (said.fault == "ABRT") said.fault = abort_message(output.substr(0, start), files).fault;
    if (said.fault.empty()) said.fault = "SIGABRT: aborted";
    return said;
}

}  // namespace

LastWords cpp_last_words(const Measurement& measured, const Build& build) {
    if (measured.ending == protocol::Ending::Returned || measured.ending == protocol::Ending::Unfit)
        return {};
    if (build.sanitized && (measured.exit_code != 0 || measured.signal != 0))
        return sanitizer_message(measured.output, build.files);
    const bool aborted = measured.ending == protocol::Ending::Signal && measured.amount == SIGABRT;
    LastWords said = aborted ? abort_message(measured.output, build.files) : LastWords();
    // Past the end of a function the program runs whatever comes next, so it can die in any way.
    if (said.place.empty()) said.hint = missing_return_advice(build.warnings);
    return said;
}

std::string without_sanitizer_noise(const std::string& output, const std::vector<std::string>& files,
                                    bool in_full) {
    constexpr std::size_t max_calls = 8;
    const std::size_t start = report_start(output);
    if (start == scan::npos) return output;
    std::string text;
    for (const std::string_view line : lines_of(std::string_view(output).substr(0, start))) {
        const bool is_banner = line.starts_with("AddressSanitizer:") || line.starts_with("==========");
        if (!is_banner && (in_full || !contains(line, ": Assertion '"))) text.append(line).append("\n");
    }
    std::size_t calls = 0;
    for (const std::string_view line : lines_of(std::string_view(output).substr(start))) {
        if (line.starts_with("SUMMARY: ") || (line.empty() && !in_full)) break;
        const std::size_t name = line.find(" in ");
        if (!scan::trim_start(line).starts_with('#')) {
            calls = 0;
            if (in_full && !line.empty()) text.append(line).append("\n");
        } else if (const std::string place = place_in(line, files);
                   name != scan::npos && !place.empty() && ++calls <= max_calls) {
            const std::string_view function = line.substr(name + 4);
            text.append(place)
                .append(": in ")
                .append(function.substr(0, function.find_first_of("( ")))
                .append("\n");
        }
    }
    return text;
}

}  // namespace tckit
