#include "languages/cpp/language.h"

#include "base/paths.h"
#include "languages/cpp/source.h"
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
    {";auto;", untyped}};

constexpr TypeSpellings::Wrapper cpp_type_wrappers[] = {{"vector<", ">"}, {"", "[]"}};

constexpr TypeSpellings cpp_spellings = {
    .names = cpp_type_names,
    .wrappers = cpp_type_wrappers,
    .noise = " const constexpr final inline noexcept override signed static std struct virtual :: & ",
    .constants = " return false nullptr NULL ",
};

Source as_source(const CppSource& reading) {
    Source source = reading;
    source.reading = reading;
    return source;
}

// Leaks are no fault in a contest. An abort gets a stack trace, which locates a failed assertion.
Service cpp_service(const Build& build, const Limits& limits) {
    const Words environment = {
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:"
        "color=never:print_legend=0",
        "UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1:color=never", "LD_BIND_NOW=1"};
    return {
        .title = limits.sanitized ? "the sanitizer" : "the compiled program",
        .launch = {.words = {build.program},
                   .environment = environment,
                   .folder = folder_of(build.program),
                   .stack_mb = limits.stack_mb,
                   .fixed_addresses = limits.sanitized},
        .interpret = [&build](Outcome& outcome) { outcome.said = cpp_last_words(outcome.measured, build); }};
}

}  // namespace

Harness cpp_harness() {
    static constexpr Harness::File files[] = {
#include "cpp_runtime.inc"  // made by the Makefile
    };
    return {files};
}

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
        .read = [](const std::string& path,
                   const std::string& bytes) { return as_source(read_cpp_source(path, bytes)); },
        .submitted = [](const std::string& name,
                        const std::string& text) { return as_source(submitted_cpp_source(name, text)); },
        .outline = [](const Code& code) { return braced_outline(code, cpp_spellings); },
        .toolchain = cpp_toolchain,
        .service = cpp_service,
        .readable_output = without_sanitizer_noise,
        .debugger = cpp_debugger,
    };
    return language;
}

}  // namespace tckit
