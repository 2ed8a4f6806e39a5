#include "program/hosted.h"

#include <mutex>

#include "base/error.h"
#include "base/file.h"
#include "base/lists.h"
#include "base/strings.h"
#include "problem/wire.h"

namespace tckit {
namespace {

constexpr std::pair<std::string_view, protocol::Ending> told_endings[] = {
    {"returned", protocol::Ending::Returned},
    {"exception", protocol::Ending::Exception},
    {"fault", protocol::Ending::Unfit},
    {"forks", protocol::Ending::TooManyForks}};

constexpr std::string_view objection_mark = ": note: cannot be submitted: ";

std::string type_word(Type type) {
    if (type.is_array()) return type_word(type.item()) + "[]";
    return type.scalar == Scalar::Tuple ? "Tuple" : name_of(type);
}

std::string call_word(const Parameter& param) {
    const char* passing = param.passing == Passing::Withheld   ? "@withheld"
                          : param.passing == Passing::Previous ? "@previous"
                                                               : "";
    return type_word(param.type) + passing + (param.is_read_back ? "@back" : "");
}

std::string class_line(Scalar scalar) {
    constexpr const char* holdings[] = {":number", ":flag", ":link", ":numbers", ":links"};
    const NodeClass& nodes = form_of(scalar).nodes;
    std::string line(nodes.name);
    for (const NodeField& field : nodes.fields)
        line.append(" ").append(field.name) += holdings[static_cast<std::size_t>(field.holds)];
    return line;
}

std::string build_request(const Source& source, const Entry& entry, bool is_submission) {
    const Site& site = *entry.signature.site;
    std::string traits = is_submission ? "submission" : "";
    traits += site.imports_library ? " prelude" : "";
    traits += site.passes_tuples ? " tuples" : "";
    traits += entry.is_run() ? " run" : "";
    Words words = {source.text,
                   source.path,
                   name_of(entry.role),
                   entry.class_name,
                   traits,
                   joined(mapped(offered_classes(entry), class_line), "\n"),
                   std::to_string(entry.node_classes().size())};
    const auto describe = [&](const Method& head, const std::string& declaration) {
        words.insert(words.end(), {head.name, joined(mapped(head.params, call_word), " "),
                                   type_word(head.returns), declaration});
    };
    for (const Entry& call : calls_of(entry)) describe(call.heads[0], source.language->declaration(call));
    for (const Method& method : entry.methods) describe(method, "");
    return encoded_texts(words);
}

// None if the server gave no whole result.
Words texts_in(const Measurement& measured) {
    return decoded_texts(measured.result).value_or(Words());
}

class HostedToolchain : public Toolchain {
public:
    HostedToolchain(BuildOptions options, HostedTools (*set_up)(const TempFolder&, const Cache&))
        : Toolchain(options), tools_(set_up(folder_, cache_)) {
        tools_.builder.folder = folder_.path();
    }

    Build build(const Source& source, const Entry& entry, Shortcuts) override {
        const std::string request = build_request(source, entry, is_submission());
        std::optional<Cache::Entry> made = cache_.load(tools_.identity + request);
        if (!made) cache_.store(tools_.identity + request, *(made = compiled(source, request)));
        const std::string& messages = made->parts.at(0);
        if (made->parts.at(1).empty()) return {"", messages};

        Build build = {.program = new_program(), .hint = made->parts.at(2), .command = tools_.host};
        replace_file(build.program, made->parts[1]);
        for (const std::string_view line : lines_of(messages)) {
            (contains(line, ": note: ") ? build.notes : build.warnings).append(line) += '\n';
            if (contains(line, objection_mark))
                build.objection = line.substr(line.rfind(objection_mark) + objection_mark.size());
        }
        return build;
    }

private:
    std::unique_ptr<CaseRunner> idle_builder(const std::string& title) {
        const std::lock_guard lock(mutex_);
        const Service service = {.title = title,
                                 .launch = tools_.builder,
                                 .patience_s = hosted_patience_s,
                                 .shares_process = true};
        if (idle_builders_.empty())
            return std::make_unique<CaseRunner>(service, Limits{.memory_mb = unlimited_mb});
        std::unique_ptr<CaseRunner> builder = std::move(idle_builders_.back());
        idle_builders_.pop_back();
        return builder;
    }

    Cache::Entry compiled(const Source& source, const std::string& request) {
        const std::string title = source.path + ": the " + std::string(source.language->title) + " compiler";
        std::unique_ptr<CaseRunner> builder = idle_builder(title);
        const Measurement run = builder->run(request, CommandLimits().wall_s).measured;
        Words answer = texts_in(run);
        if (answer.empty())
            throw Error(title + (run.stop == Stop::None ? " broke down\n" : " passed its time limit\n") +
                        run.output);
        const std::lock_guard lock(mutex_);
        idle_builders_.push_back(std::move(builder));
        return {std::move(answer), {}};
    }

    HostedTools tools_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<CaseRunner>> idle_builders_;
};

}  // namespace

std::unique_ptr<Toolchain> hosted_toolchain(BuildOptions options,
                                            HostedTools (*set_up)(const TempFolder&, const Cache&)) {
    return std::make_unique<HostedToolchain>(options, set_up);
}

void read_account(Outcome& outcome) {
    auto& [measured, said] = outcome;
    Words account = texts_in(measured);
    account.resize(6);
    const std::string &ending = account[0], &trace = account[4];
    if (ending == "trouble") throw Error("the harness failed: " + account[1] + "\n" + measured.output);
    for (const auto& [word, meaning] : told_endings)
        if (ending == word) measured.ending = meaning;
    measured.text = account[1];
    said = {"", account[2], account[3], ending == "stack", ending == "memory"};
    if (!trace.empty() && !measured.output.empty() && !measured.output.ends_with('\n'))
        measured.output += '\n';
    measured.output += trace;
    measured.result = std::move(account[5]);
    if (measured.result.size() > protocol::max_result_bytes)
        measured.ending = protocol::Ending::ResultTooLarge;
}

}  // namespace tckit
