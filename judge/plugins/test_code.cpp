#include "plugins/test_code.h"

#include <algorithm>

#include "base/error.h"
#include "plugins/code_literal.h"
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

class TestReader {
public:
    TestReader(const Code& code, const Signature& signature, const std::vector<std::string>& others)
        : code_(code), signature_(signature), tests_(written_tests(code)) {
        std::erase_if(tests_, [&](const WrittenTest& test) {
            if (test.method == signature.method) return false;
            if (!test.common_check.empty()) return count_of(test.common_check, signature.method) == 0;
            return std::binary_search(others.begin(), others.end(), test.method);
        });
    }

    // In order.
    std::vector<std::size_t> lines() const {
        std::vector<std::size_t> lines;
        lines.reserve(tests_.size());
        for (const WrittenTest& test : tests_) lines.push_back(code_.line_of(test.place));
        return lines;
    }

    std::vector<Case> cases(std::vector<std::string>& unread) const {
        for (const Token& token : code_.unexpanded())
            if (is_plugin_check(token))
                unread.push_back(code_.note_at(token.place,
                                               "cannot read the tests of a macro that is long or takes "
                                               "parameters. Write them out, or comment them out"));
        std::vector<Case> cases;
        for (std::size_t i = 0; i < tests_.size(); ++i) {
            const WrittenTest& test = tests_[i];
            try {
                cases.push_back(case_of(test));
                cases.back().name =
                    "test " + (test.number.empty() ? std::to_string(i) : std::string(test.number));
            } catch (const Error& error) {
                unread.emplace_back(error.what());
            }
        }
        return cases;
    }

private:
    [[noreturn]] void refuse(const char* place, const std::string& cause) const {
        throw Error(code_.note_at(place, "cannot read this test" + cause + ". Mend it or comment it out"));
    }

    Value value_of(const WrittenTest& test, const Initialiser& written, Type type,
                   const std::string& role) const {
        const std::optional<Value> value = code_literal(written.tokens, type);
        if (value && written.length.value_or(value->size()) == value->size()) return *value;
        refuse(written.tokens.empty() ? test.place : written.tokens[0].place,
               ": " + role +
                   (value ? " is not as long as the code says"
                          : " must be a plain literal of type " + signature_.spelling.type_name(type)));
    }

    Case case_of(const WrittenTest& test) const {
        const std::vector<Parameter>& params = signature_.params;
        if (test.args.size() != params.size() || (!test.method.empty() && test.method != signature_.method))
            refuse(test.place, " as a call of " + spelled_declaration(signature_));
        Case one;
        one.line = code_.line_of(test.place);
        for (std::size_t i = 0; i < params.size(); ++i)
            one.args.push_back(value_of(test, test.args[i], params[i].type, "`" + params[i].name + "`"));
        if (test.expected)
            one.expected = value_of(test, *test.expected, signature_.returns, "the expected value");
        return one;
    }

    const Code& code_;
    const Signature& signature_;
    std::vector<WrittenTest> tests_;
};

}  // namespace

std::optional<std::string> tested_method(const Code& code, const std::vector<std::string>& methods) {
    for (const WrittenTest& test : written_tests(code))
        if (test.common_check.empty() || std::binary_search(methods.begin(), methods.end(), test.method))
            return std::string(test.method);
    if (std::any_of(code.unexpanded().begin(), code.unexpanded().end(), is_plugin_check)) return "";
    if (!code.has_other_branches()) return std::nullopt;
    return tested_method(Code(code.name(), code.text(), code.lexis(), Branches::Possible), methods);
}

std::vector<Case> read_test_code(const Code& code, const Signature& signature,
                                 const std::vector<std::string>& other_methods, Problem& problem) {
    const TestReader compiled(code, signature, other_methods);
    if (!code.has_other_branches()) return compiled.cases(problem.unread_tests);

    const Code whole(code.name(), code.text(), code.lexis(), Branches::Possible);
    const TestReader possible(whole, signature, other_methods);
    const std::vector<std::size_t> seen = compiled.lines();
    // People keep a plugin's whole harness under #ifdef LOCAL, and define that when they run it.
    if (seen.empty() && problem.examples.empty() && defines_a_check(whole.tokens()) &&
        !defines_a_check(code.tokens()))
        return possible.cases(problem.unread_tests);

    for (const std::size_t line : possible.lines()) {
        if (std::binary_search(seen.begin(), seen.end(), line)) continue;
        problem.warnings.push_back(
            code.name() + ":" + std::to_string(line) +
            ": tests under a condition that is false are left out; to have them, define "
            "its macro in TCKIT_CXXFLAGS, as in -DLOCAL");
        break;
    }
    return compiled.cases(problem.unread_tests);
}

}  // namespace tckit
