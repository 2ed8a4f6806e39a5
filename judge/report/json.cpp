#include "report/json.h"

#include "base/escape.h"
#include "base/strings.h"
#include "problem/literal_writer.h"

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
                        {"hint", text_or_null(result.hint)}});
}

std::string trial_json(const Trial& trial) {
    const bool judged = trial.error.empty();
    std::vector<std::string> cases;
    for (std::size_t i = 0; judged && i < trial.results.size(); ++i)
        cases.push_back(case_json(trial.folder.cases[i], trial.results[i]));
    return json_object({{"class", json_string(trial.folder.paths.class_name)},
                        {"file", json_string(trial.folder.paths.solution)},
                        {"verdict", judged ? json_string(name_of(trial.verdict())) : "null"},
                        {"error", text_or_null(trial.error)},
                        {"compile_errors", text_or_null(trial.build.errors)},
                        {"cases", json_array(cases, ",\n  ")}});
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

std::string problem_json(const Problem& problem, const ConstraintReading& constraints, bool with_rules) {
    std::vector<std::string> params;
    std::vector<std::string> sentences;
    std::vector<std::string> examples;
    std::vector<std::string> warnings;
    for (const Parameter& param : problem.signature.params)
        params.push_back(
            json_object({{"name", json_string(param.name)}, {"type", json_string(name_of(param.type))}}));
    for (const ConstraintSentence& sentence : constraints.constraints) {
        std::vector<std::string> rules;
        for (const std::string& rule : sentence.rules) rules.push_back(json_string(rule));
        const std::string text = json_string(sentence.text), understood = json_boolean(sentence.understood);
        sentences.push_back(
            with_rules
                ? json_object({{"text", text}, {"understood", understood}, {"rules", json_array(rules)}})
                : json_object({{"text", text}, {"understood", understood}}));
    }
    for (const Case& example : problem.examples)
        examples.push_back(
            json_object({{"args", json_of(example.args)}, {"returns", or_null(example.expected)}}));
    for (const std::string& warning : problem.warnings) warnings.push_back(json_string(warning));
    return json_object({{"class", json_string(problem.signature.class_name)},
                        {"method", json_string(problem.signature.method)},
                        {"params", json_array(params)},
                        {"returns", json_string(name_of(problem.signature.returns))},
                        {"time_limit_s", or_null(problem.limits.time_s)},
                        {"memory_limit_mb", or_null(problem.limits.memory_mb)},
                        {"stack_limit_mb", or_null(problem.limits.stack_mb)},
                        {"tolerance", or_null(problem.tolerance)},
                        {"several_answers", json_boolean(problem.several_answers)},
                        {"warnings", json_array(warnings)},
                        {"constraints", json_array(sentences, ",\n  ")},
                        {"examples", json_array(examples, ",\n  ")}}) +
           "\n";
}

std::string trials_json(const std::vector<Trial>& trials, const std::vector<PassedOver>& passed_over) {
    std::vector<std::string> problems;
    problems.reserve(trials.size());
    for (const Trial& trial : trials) problems.push_back(trial_json(trial));
    std::vector<std::string> others;
    others.reserve(passed_over.size());
    for (const PassedOver& other : passed_over)
        others.push_back(
            json_object({{"file", json_string(other.path)}, {"reason", json_string(other.reason)}}));
    return json_object(
               {{"problems", json_array(problems, ",\n ")}, {"passed_over", json_array(others, ",\n ")}}) +
           "\n";
}

std::string input_json(const Arguments& args) {
    return json_object({{"args", json_of(args)}}) + "\n";
}

}  // namespace tckit
