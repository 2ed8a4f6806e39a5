#include "program/host_toolchain.h"

#include <chrono>

#include "base/error.h"
#include "base/strings.h"
#include "base/write.h"
#include "program/plain_source.h"
#include "program/wire.h"

namespace tckit {
namespace {

constexpr std::string_view objection_mark = ": note: cannot be submitted: ";

std::string type_list(const std::vector<Type>& types) {
    std::string list;
    for (const Type type : types) list += (list.empty() ? "" : ",") + name_of(type);
    return list;
}

std::string build_request(const Source& source, const std::string& text, const Entry& entry) {
    Value words({Scalar::String, 1});
    words.strings() = {text,
                       source.path,
                       name_of(entry.role),
                       entry.class_name,
                       entry.function,
                       type_list(entry.inputs),
                       type_list(entry.outputs),
                       source.language->declaration(entry)};
    return encoded({words});
}

}  // namespace

std::unique_ptr<HostLink> HostToolchain::idle_builder() {
    const std::lock_guard lock(mutex_);
    if (idle_builders_.empty()) return std::make_unique<HostLink>(builder());
    std::unique_ptr<HostLink> link = std::move(idle_builders_.back());
    idle_builders_.pop_back();
    return link;
}

Cache::Entry HostToolchain::compiled(const Source& source, const std::string& request) {
    std::unique_ptr<HostLink> link = idle_builder();
    link->send(request);
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(tool_limits.wall_s);
    while (!link->is_closed() && std::chrono::steady_clock::now() < deadline) {
        std::optional<HostLink::Message> answer = link->next(20);
        if (!answer) continue;
        const std::lock_guard lock(mutex_);
        idle_builders_.push_back(std::move(link));
        return {std::move(answer->texts), {}};
    }
    throw Error(source.path + ": the " + std::string(source.language->title) + " compiler " +
                (link->is_closed() ? "broke down\n" : "passed its time limit\n") + link->take_output());
}

Build HostToolchain::build(const Source& source, const Entry& entry, Shortcuts) {
    const auto& reading = std::any_cast<const PlainReading&>(source.reading);
    const std::string request = build_request(source, reading.text, entry);
    std::optional<Cache::Entry> made = cache_.load(identity() + request);
    if (!made) {
        made = compiled(source, request);
        cache_.store(identity() + request, *made);
    }
    const std::string& messages = made->parts.at(0);
    if (made->parts.at(1).empty()) return {"", messages + reading.unclosed_cut};

    const std::string program = folder_ / ("program-" + std::to_string(++programs_));
    replace_file(program, made->parts[1]);
    Build build = {.program = program, .warnings = messages, .command = command_for(source)};
    for (const std::string_view line : lines_of(messages))
        if (contains(line, objection_mark))
            build.objection = line.substr(line.rfind(objection_mark) + objection_mark.size());
    return build;
}

}  // namespace tckit
