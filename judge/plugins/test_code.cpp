#include "plugins/readers.h"

#include <algorithm>
#include <set>

#include "markup/document.h"
#include "plugins/written_tests.h"

namespace tckit {
namespace {

// A check that the file itself defines: `void verify_case(`.
bool defines_a_check(Tokens tokens) {
    for (std::size_t i = 1; i < tokens.size(); ++i)
        if ((is_plugin_check(tokens[i]) || tokens[i] == "eq") &&
            (tokens[i - 1] == "void" || tokens[i - 1] == "int" || tokens[i - 1] == "bool"))
            return true;
    return false;
}

std::set<std::string_view> methods_outside(const std::string& class_name, const Outline& outline) {
    std::set<std::string_view> names;
    for (const SourceClass& one : outline.classes)
        for (const SourceMethod& method : one.methods)
            if (one.name != class_name) names.insert(method.name);
    return names;
}

std::vector<WrittenTest> tests_of(const std::string& method, const Code& code,
                                  const std::set<std::string_view>& others) {
    std::vector<WrittenTest> tests = written_tests(code);
    std::erase_if(tests, [&](const WrittenTest& test) {
        if (test.method == method) return false;
        if (!test.common_check.empty()) return count_of(test.common_check, method) == 0;
        return others.contains(test.method);
    });
    return tests;
}

// A fault's words follow "cannot read this test".
Case case_written(const WrittenTest& test, const Signature& signature) {
    const auto value_of = [&](const Initialiser& written, Type type, const std::string& role) {
        std::optional<Value> value = code_literal(written.tokens, type);
        if (value && written.length.value_or(value->size()) == value->size()) return std::move(*value);
        const std::string cause =
            value ? " is not as long as the code says"
                  : " must be a plain literal of type " + signature.spelling.type_name(type);
        throw TextFault(written.tokens.empty() ? test.place : written.tokens[0].place, ": " + role + cause);
    };
    const std::vector<Parameter>& params = signature.params;
    if (test.args.size() != params.size() || (!test.method.empty() && test.method != signature.method))
        throw TextFault(test.place, " as a call of " + spelled_declaration(signature));
    Case one;
    for (std::size_t i = 0; i < params.size(); ++i)
        one.args.push_back(value_of(test.args[i], params[i].type, "`" + params[i].name + "`"));
    if (test.expected) one.expected = value_of(*test.expected, signature.returns, "the expected value");
    return one;
}

std::vector<Case> cases_written(const std::vector<WrittenTest>& tests, const Code& code,
                                const Signature& signature, std::vector<std::string>& unread) {
    for (const Token& token : code.unexpanded())
        if (is_plugin_check(token))
            unread.push_back(code.note_at(token.place,
                                          "cannot read the tests of a macro that is long or takes "
                                          "parameters. Write them out, or comment them out"));
    std::vector<Case> cases;
    for (std::size_t i = 0; i < tests.size(); ++i) {
        try {
            Case& one = cases.emplace_back(case_written(tests[i], signature));
            one.name = "test " + (tests[i].number.empty() ? std::to_string(i) : std::string(tests[i].number));
            one.line = code.line_of(tests[i].place);
        } catch (const TextFault& fault) {
            unread.push_back(code.note_at(fault.place, std::string("cannot read this test") + fault.what() +
                                                           ". Mend it or comment it out"));
        }
    }
    return cases;
}

}  // namespace

std::optional<std::string> tested_method(const Code& code, const Outline& outline) {
    const std::set<std::string_view> methods = methods_outside("", outline);
    for (const WrittenTest& test : written_tests(code))
        if (test.common_check.empty() || methods.contains(test.method)) return std::string(test.method);
    if (std::any_of(code.unexpanded().begin(), code.unexpanded().end(), is_plugin_check)) return "";
    if (!code.has_other_branches()) return std::nullopt;
    return tested_method(Code(code.name(), code.text(), code.lexis(), Branches::Possible), outline);
}

std::vector<Case> read_test_code(const Code& code, const Signature& signature, const Outline& outline,
                                 Problem& problem) {
    const std::set<std::string_view> other_methods = methods_outside(signature.class_name, outline);
    const std::vector<WrittenTest> compiled = tests_of(signature.method, code, other_methods);
    if (!code.has_other_branches()) return cases_written(compiled, code, signature, problem.unread_tests);

    const Code whole(code.name(), code.text(), code.lexis(), Branches::Possible);
    const std::vector<WrittenTest> possible = tests_of(signature.method, whole, other_methods);
    // People keep a plugin's whole harness under #ifdef LOCAL, and define that when they run it.
    if (compiled.empty() && problem.examples.empty() && defines_a_check(whole.tokens()) &&
        !defines_a_check(code.tokens()))
        return cases_written(possible, whole, signature, problem.unread_tests);

    std::set<std::size_t> seen;
    for (const WrittenTest& test : compiled) seen.insert(code.line_of(test.place));
    const auto is_seen = [&](const WrittenTest& test) { return seen.contains(whole.line_of(test.place)); };
    if (const auto unseen = std::find_if_not(possible.begin(), possible.end(), is_seen);
        unseen != possible.end())
        problem.warnings.push_back(
            whole.note_at(unseen->place,
                          "tests under a condition that is false are left out; to have them, define "
                          "its macro in TCKIT_CXXFLAGS, as in -DLOCAL"));
    return cases_written(compiled, code, signature, problem.unread_tests);
}

}  // namespace tckit
