#include "languages/python/language.h"

#include "languages/python/declarations.h"
#include "languages/python/source.h"
#include "languages/python/stub.h"
#include "languages/python/toolchain.h"
#include "program/plain_source.h"

namespace tckit {
namespace {

Source python_source(const std::string& path, const std::string& bytes) {
    return plain_source(python_language(), path, bytes);
}

}  // namespace

const Language& python_language() {
    static const Language language = {
        .name = "python",
        .title = "Python",
        .extensions = {".py"},
        .lexis = &python_lexis,
        .writes_helpers = true,
        .is_interpreted = true,
        .type_name = python_name_of,
        .empty_value = python_empty_value,
        .parameters = python_parameters,
        .declaration = python_declaration,
        .stub = python_stub,
        .read = read_python_source,
        .submitted = python_source,
        .outline = python_outline,
        .toolchain = [](BuildOptions options) -> std::unique_ptr<Toolchain> {
            return std::make_unique<PythonToolchain>(options);
        },
        .runner = python_case_runner,
    };
    return language;
}

}  // namespace tckit
