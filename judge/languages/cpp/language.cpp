#include "languages/cpp/language.h"

#include "languages/cpp/debugger.h"
#include "languages/cpp/last_words.h"
#include "languages/cpp/stub.h"
#include "languages/cpp/toolchain.h"
#include "program/outliner.h"

namespace tckit {
namespace {

// int64 is gettc's.
constexpr TypeSpellings::Name cpp_type_names[] = {
    {";int;int32_t;", {Scalar::Int}},
    {";long;long int;long long;long long int;int64_t;__int64;int64;", {Scalar::Long}},
    {";double;float;", {Scalar::Double}},
    {";char;", {Scalar::Char}},
    {";string;string_view;", {Scalar::String}},
    {";bool;", {Scalar::Boolean}},
    {";void;", {Scalar::Void}},
    {";ListNode*;", {Scalar::ListNode}},
    {";TreeNode*;", {Scalar::TreeNode}},
    {";auto;", untyped}};

constexpr TypeSpellings::Wrapper cpp_type_wrappers[] = {{"vector<", ">"}, {"", "[]"}};

constexpr TypeSpellings cpp_spellings = {
    .names = cpp_type_names,
    .wrappers = cpp_type_wrappers,
    .noise = " const constexpr final inline noexcept override signed static std struct virtual :: & ",
    .constants = " return true false nullptr NULL ",
};

Outline cpp_outline(const std::string& path, std::string_view bytes) {
    return braced_outline(Code(path, bytes, cpp_lexis), cpp_spellings);
}

Source as_source(const CppSource& source) {
    return {&cpp_language(), source.path, source.files, source.submission, source.failure_notes, source};
}

std::vector<std::size_t> cpp_parameter_counts(const Source& source, std::string_view name) {
    std::vector<std::size_t> counts;
    for (const SourceMethod& function : cpp_outline(source.path, source.submission).functions)
        if (function.name == name) counts.push_back(function.params.size());
    return counts;
}

}  // namespace

const Language& cpp_language() {
    static const Language language = {
        .name = "cpp",
        .title = "C++",
        .extensions = {".cpp", ".cc", ".cxx", ".c++", ".cp", ".C", ".CPP"},
        .lexis = &cpp_lexis,
        .has_sanitizers = true,
        .has_legacy_mode = true,
        .writes_helpers = true,
        .inlines = true,
        .type_name = cpp_name_of,
        .empty_value = cpp_empty_value,
        .parameters = [](const Signature& signature) { return cpp_parameters(signature); },
        .declaration = cpp_entry_declaration,
        .stub = cpp_stub,
        .read = [](const std::string& path) { return as_source(read_cpp_source(path)); },
        .submitted = [](const std::string& name,
                        const std::string& text) { return as_source(submitted_cpp_source(name, text)); },
        .outline = cpp_outline,
        .parameter_counts = cpp_parameter_counts,
        .toolchain = [](BuildOptions options) -> std::unique_ptr<Toolchain> {
            return std::make_unique<CppToolchain>(options);
        },
        .runner = [](const Build& build, const Limits& limits) -> std::unique_ptr<Runner> {
            return std::make_unique<ForkingRunner>(build, limits, cpp_last_words);
        },
        .readable_output = without_sanitizer_noise,
        .debugger = cpp_debugger,
    };
    return language;
}

}  // namespace tckit
