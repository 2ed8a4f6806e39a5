#include "languages/java/language.h"

#include "base/file.h"
#include "languages/java/declarations.h"
#include "languages/java/source.h"
#include "languages/java/stub.h"
#include "languages/java/toolchain.h"

namespace tckit {

const Language& java_language() {
    static const Language language = {
        .name = "java",
        .title = "Java",
        .extensions = {".java"},
        .lexis = &java_lexis,
        .type_name = name_of,
        .empty_value = java_empty_value,
        .parameters = java_parameters,
        .declaration = java_declaration,
        .stub = java_stub,
        .read = [](const std::string& path) { return java_source(path, read_file(path)); },
        .submitted = java_source,
        .outline = java_outline,
        .toolchain = [](BuildOptions) -> std::unique_ptr<Toolchain> {
            return std::make_unique<JavaToolchain>();
        },
        .runner = java_case_runner,
    };
    return language;
}

}  // namespace tckit
