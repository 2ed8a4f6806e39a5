#include "report/json.h"

#include "base/escape.h"
#include "base/lists.h"
#include "base/strings.h"
#include "problem/literal_writer.h"
#include "report/details.h"
#include "report/overview.h"

namespace tckit {
namespace {

std::string case_json(const Case& one, const CaseResult& result) {
    return json_object({{"name", json_string(one.name)},
                        {"verdict", json_string(name_of(result.verdict))},
                        {"expected", or_null(one.expected)},
                        {"received", or_null(result.received)},
                        {"cpu_ms", fixed_point(result.cpu_ms, 3)},
                        {"memory_kb", std::to_string(result.memory_kb)},
                        {"cause", text_or_null(result.cause)},
                        {"output", text_or_null(result.output)},
                        {"place", text_or_null(result.place)},
                        {"hint", text_or_null(result.hint)},
                        {"passes_alone", json_boolean(result.passes_alone)},
                        {"unsure", text_or_null(doubt_text(result.doubt))}});
}

std::string trial_json(const Trial& trial) {
    const bool judged = trial.error.empty();
    const std::string& class_name = trial.folder.problem.signature.class_name;
    const std::vector<std::string>& unread = trial.folder.problem.unread_tests;
    std::vector<std::string> cases;
    for (std::size_t i = 0; judged && i < trial.results.size(); ++i)
        cases.push_back(case_json(trial.folder.cases[i], trial.results[i]));
    return json_object({{"class", json_string(class_name.empty() ? trial.folder.paths.name : class_name)},
                        {"name", json_string(trial.folder.paths.name)},
                        {"file", json_string(trial.folder.paths.solution)},
                        {"verdict", judged ? json_string(name_of(trial.verdict())) : "null"},
                        {"error", text_or_null(judged ? joined(unread, "\n") : trial.error)},
                        {"unread_tests", texts_json(unread)},
                        {"not_run", std::to_string(judged ? trial.not_run() : 0)},
                        {"compile_errors", text_or_null(trial.build.errors)},
                        {"cases", json_array(cases, ",\n  ")}});
}

std::string passed_over_json(const PassedOver& file) {
    return json_object({{"file", json_string(file.path)}, {"reason", json_string(reason_for(file))}});
}

}  // namespace

std::string json_object(std::initializer_list<std::pair<const char*, std::string>> members) {
    std::string text;
    for (const auto& [key, value] : members)
        text.append(text.empty() ? "{\"" : ", \"").append(key).append("\": ").append(value);
    return text + "}";
}

std::string json_array(const std::vector<std::string>& items, std::string_view separator) {
    return "[" + joined(items, separator) + "]";
}

std::string texts_json(std::vector<std::string> texts) {
    for (std::string& text : texts) text = json_string(text);
    return json_array(texts);
}

std::string json_boolean(bool flag) {
    return flag ? "true" : "false";
}

std::string or_null(const std::optional<Value>& value) {
    return value ? json_of(*value) : "null";
}

std::string or_null(const std::optional<double>& number) {
    return number ? double_literal(*number) : "null";
}

std::string or_null(const std::optional<int>& number) {
    return number ? std::to_string(*number) : "null";
}

std::string text_or_null(const std::string& text) {
    return text.empty() ? "null" : json_string(text);
}

std::string trials_json(const std::vector<Trial>& trials, const std::vector<PassedOver>& passed_over,
                        const std::vector<std::string>& further) {
    std::vector<std::string> problems = mapped(trials, trial_json);
    for (std::size_t i = 0; i < further.size(); ++i)
        problems[i].insert(problems[i].size() - 1, ", " + further[i]);
    return json_object({{"problems", json_array(problems, ",\n ")},
                        {"passed_over", json_array(mapped(passed_over, passed_over_json), ",\n ")}}) +
           "\n";
}

std::string input_json(const Arguments& args) {
    return json_object({{"args", json_of(args)}}) + "\n";
}

}  // namespace tckit
