// A libFuzzer target for the statement and case readers. Any bytes must be read or refused with an Error,
// and whatever is read must survive being written and read again.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "base/error.h"
#include "base/escape.h"
#include "statement/case_file.h"
#include "statement/statement.h"

using namespace tckit;

namespace {

void require(bool holds, const char* what, const std::string& text) {
    if (holds) return;
    std::fprintf(stderr, "%s changed on reading back:\n%s\n", what, printable(text).c_str());
    std::abort();
}

// As text, because NaN equals nothing.
std::string values_of(const std::vector<Case>& cases, const Signature& signature) {
    std::string text;
    for (const Case& one : cases) text += case_text(one, signature) + "\n";
    return text;
}

void try_as_statement(std::string_view bytes) {
    Problem problem;
    try {
        problem = read_statement("fuzz", bytes);
    } catch (const Error&) {
        return;
    }
    const std::string tidy = tidy_statement(problem);
    const Problem again = read_statement("tidy", tidy);
    require(again.signature == problem.signature, "the signature", tidy);
    require(again.limits == problem.limits, "a limit", tidy);
    require(again.tolerance == problem.tolerance, "the tolerance", tidy);
    require(again.several_answers == problem.several_answers, "several_answers", tidy);
    require(again.constraints == problem.constraints, "a constraint", tidy);
    require(values_of(again.examples, again.signature) == values_of(problem.examples, problem.signature),
            "an example", tidy);
}

Type type_numbered(std::size_t number) {
    const auto scalar = static_cast<Scalar>(number % 5);
    return {scalar, number / 5 % 2 == 1 && scalar != Scalar::Char};
}

void try_as_case_file(std::string_view bytes, const Signature& signature, bool must_read = false) {
    std::string written;
    try {
        written = values_of(read_cases("fuzz.txt", bytes, signature), signature);
    } catch (const Error& error) {
        return require(!must_read, error.what(), std::string(bytes));
    }
    require(!must_read || written == bytes, "a case", written);
    if (!must_read) try_as_case_file(written, signature, true);
}

// The classes of the fixtures, and one with no types.
void try_as_leetcode(std::string_view bytes) {
    const Type tree{Scalar::TreeNode};
    const Type nothing{Scalar::Void};
    const Declared classes[] = {
        {"Solution", {{"lit", {{"rows", {Scalar::String, 1}}, {"k", {}}}, {Scalar::Int, 2}}}},
        {"Solution",
         {{"f", {{"root", tree}, {"p", tree}}, tree}, {"g", {{"head", {Scalar::ListNode}}}, nothing}}},
        {"Solution", {{"f", {{"rows", untyped}, {"k", untyped}}, untyped}}},
        {"Tally",
         {{"Tally", {{"start", {}}}, nothing},
          {"add", {{"word", untyped}}, untyped},
          {"mean", {}, {Scalar::Double}}}}};
    for (const Declared& declared : classes) try {
            const Problem problem = read_statement("fuzz", bytes, declared);
            const std::string written = values_of(problem.examples, problem.signature);
            if (!written.empty()) try_as_case_file(written, problem.signature, true);
            try_as_case_file(bytes, problem.signature);
            tidy_statement(problem);
        } catch (const Error&) {
            continue;
        }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    try_as_statement(bytes);
    try_as_leetcode(bytes);

    // The size picks the signature, so that any statement or case file serves as a seed.
    Signature signature{"Fuzz", "run", {{"a", type_numbered(size)}}, type_numbered(size / 3)};
    if (size % 7 < 3) signature.params.push_back({"b", type_numbered(size / 7)});
    try_as_case_file(bytes, signature);
    signature.site = &leetcode;
    try_as_case_file(bytes, signature);
    return 0;
}
