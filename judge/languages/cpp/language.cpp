#include "languages/cpp/language.h"

#include "languages/cpp/debugger.h"
#include "languages/cpp/last_words.h"
#include "languages/cpp/stub.h"
#include "languages/cpp/toolchain.h"

namespace tckit {
namespace {

Source as_source(const CppSource& source) {
    return {&cpp_language(), source.path, source.files, source.submission, source};
}

}  // namespace

const Language& cpp_language() {
    static const Language language = {
        .name = "cpp",
        .title = "C++",
        .extensions = {".cpp", ".cc", ".cxx", ".c++", ".cp", ".C", ".CPP"},
        .comment = "//",
        .has_sanitizers = true,
        .has_legacy_mode = true,
        .writes_helpers = true,
        .type_name = cpp_name_of,
        .parameters = [](const Signature& signature) { return cpp_parameters(signature); },
        .declaration = cpp_entry_declaration,
        .stub = cpp_stub,
        .read = [](const std::string& path) { return as_source(read_cpp_source(path)); },
        .submitted = [](const std::string& name,
                        const std::string& text) { return as_source(submitted_cpp_source(name, text)); },
        .parameter_counts = [](const Source& source,
                               std::string_view name) { return cpp_reading(source).parameter_counts(name); },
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
