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

std::string type_word(Type type) {
    if (type.is_array()) return type_word(type.item()) + "[]";
    return type.scalar == Scalar::Tuple ? "Tuple" : name_of(type);
}

void describe_call(const Entry& call, const Language& language, Value::Strings& words) {
    constexpr const char* passings[] = {"", "@node", "@cycle", "@withheld"};
    Words inputs, outputs;
    for (const Type type : call.inputs) {
        const Passing passing = call.solves() ? call.signature.params[inputs.size()].passing : Passing::Plain;
        inputs.push_back(type_word(type) + passings[static_cast<std::size_t>(passing)]);
    }
    for (const Type type : call.outputs) outputs.push_back(type_word(type));
    words.insert(words.end(),
                 {call.function, joined(inputs, " "), joined(outputs, " "), language.declaration(call)});
}

std::string build_request(const Source& source, const std::string& text, const Entry& entry,
                          bool is_submission) {
    const Signature& signature = entry.signature;
    std::string traits = is_submission ? "submission" : "";
    traits += signature.site->has_prelude ? " prelude" : "";
    traits += signature.site->passes_tuples ? " tuples" : "";
    traits += entry.solves() && signature.answer == Answer::NodeValue ? " node-value" : "";
    Value words({Scalar::String, 1});
    words.strings() = {text, source.path, name_of(entry.role), entry.class_name, traits};
    describe_call(entry, *source.language, words.strings());
    if (signature.is_design())
        for (const Entry& call : calls_of(solution_entry(signature)))
            describe_call(call, *source.language, words.strings());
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
    const std::string request = build_request(source, reading.text, entry, is_submission_);
    std::optional<Cache::Entry> made = cache_.load(identity() + request);
    if (!made) {
        made = compiled(source, request);
        cache_.store(identity() + request, *made);
    }
    const std::string& messages = made->parts.at(0);
    if (made->parts.at(1).empty()) return {"", messages};

    const std::string program = folder_ / ("program-" + std::to_string(++programs_));
    replace_file(program, made->parts[1]);
    Build build = {
        .program = program, .warnings = messages, .hint = made->parts.at(2), .command = command_for(source)};
    for (const std::string_view line : lines_of(messages))
        if (contains(line, objection_mark))
            build.objection = line.substr(line.rfind(objection_mark) + objection_mark.size());
    return build;
}

}  // namespace tckit
