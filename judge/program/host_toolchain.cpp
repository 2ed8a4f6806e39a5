#include "program/host_toolchain.h"

#include "base/error.h"
#include "base/file.h"
#include "base/strings.h"
#include "base/write.h"
#include "process/stamp.h"
#include "program/plain_source.h"

namespace tckit {
namespace {

constexpr std::string_view objection_mark = ": note: cannot be submitted: ";

std::string type_list(const std::vector<Type>& types) {
    std::string list;
    for (const Type type : types) list += (list.empty() ? "" : ",") + name_of(type);
    return list;
}

Words description_of(const Source& source, const Entry& entry) {
    return {source.path,
            name_of(entry.role),
            entry.class_name,
            entry.function,
            type_list(entry.inputs),
            type_list(entry.outputs),
            source.language->declaration(entry)};
}

}  // namespace

// The parts are what the builder printed, and then the program if there is one.
Cache::Entry HostToolchain::compiled(const Source& source, const Words& description,
                                     const std::string& program) const {
    Words words = {program + ".text", program};
    words.insert(words.end(), description.begin(), description.end());
    replace_file(words[0], std::any_cast<const PlainReading&>(source.reading).text);
    const CommandResult result = run_builder(words);
    if (!result.succeeded)
        throw Error(source.path + ": the " + std::string(source.language->title) + " compiler " +
                    (result.timed_out ? "passed its time limit\n" : "broke down\n") + result.output);
    if (stamp_of(program).empty()) return {{result.output}, {}};
    return {{result.output, read_file(program)}, {}};
}

Build HostToolchain::build(const Source& source, const Entry& entry) {
    const auto& reading = std::any_cast<const PlainReading&>(source.reading);
    const Words description = description_of(source, entry);
    const std::string key = identity() + '\0' + joined(description, {"\0", 1}) + '\0' + reading.text;
    const std::string program = folder_ / ("program-" + std::to_string(++programs_));
    std::optional<Cache::Entry> made = cache_.load(key);
    if (!made) {
        made = compiled(source, description, program);
        cache_.store(key, *made);
    } else if (made->parts.size() > 1) {
        replace_file(program, made->parts[1]);
    }
    const std::string& messages = made->parts.at(0);
    if (made->parts.size() == 1) return {"", messages + reading.unclosed_cut};

    Build build = {.program = program, .warnings = messages, .command = command_for(source)};
    for (const std::string_view line : lines_of(messages))
        if (contains(line, objection_mark))
            build.objection = line.substr(line.rfind(objection_mark) + objection_mark.size());
    return build;
}

}  // namespace tckit
