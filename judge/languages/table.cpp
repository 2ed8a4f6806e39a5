#include "languages/table.h"

#include <sys/stat.h>

#include "base/error.h"
#include "base/file.h"
#include "base/strings.h"
#include "languages/cpp/language.h"
#include "languages/java/language.h"
#include "languages/python/language.h"

namespace tckit {

std::span<const Language* const> all_languages() {
    static const Language* const table[] = {&cpp_language(), &python_language(), &java_language()};
    return table;
}

const Language& language_named(std::string_view name) {
    std::vector<std::string> names;
    for (const Language* language : all_languages()) {
        if (language->name == name) return *language;
        names.emplace_back(language->name);
    }
    throw Error("no language is named " + std::string(name) + "; there are " + joined(names, ", "));
}

const Language* language_of(std::string_view path) {
    for (const Language* language : all_languages())
        for (const std::string_view extension : language->extensions)
            if (path.ends_with(extension)) return language;
    return nullptr;
}

const Language& language_for(std::string_view path) {
    const Language* language = language_of(path);
    return language != nullptr ? *language : *all_languages()[0];
}

Source read_source(const std::string& path) {
    if (const Language* language = language_of(path)) return language->read(path, read_file(path));
    std::vector<std::string> endings;
    for (const Language* language : all_languages()) endings.emplace_back(language->extensions[0]);
    throw Error(path + ": its name shows no language that can be judged, such as " + joined(endings, ", "));
}

std::vector<std::string> sources_named(const std::string& stem) {
    std::vector<std::string> paths;
    std::vector<ino_t> seen;  // where letter case is ignored, one file answers to several names
    for (const Language* language : all_languages()) {
        for (const std::string_view extension : language->extensions) {
            std::string path = stem + std::string(extension);
            struct stat status {};
            if (lstat(path.c_str(), &status) != 0) continue;
            if (std::erase(seen, status.st_ino) == 0) paths.push_back(std::move(path));
            seen.push_back(status.st_ino);
        }
    }
    return paths;
}

std::string source_named(const std::string& stem) {
    const std::vector<std::string> paths = sources_named(stem);
    return paths.empty() ? stem + std::string(all_languages()[0]->extensions[0]) : paths[0];
}

}  // namespace tckit
