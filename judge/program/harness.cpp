#include "base/file.h"
#include "base/paths.h"
#include "base/version.h"
#include "program/toolchain.h"

namespace tckit {

std::string Harness::text_of(std::string_view name) const {
    for (const File& file : files)
        if (file.path.substr(file.path.rfind('/') + 1) == name) return std::string(file.text);
    return "";
}

std::string Harness::digest(const std::string& tools) const {
    std::string all = version + tools;
    for (const File& file : files) all += file.text;
    return std::to_string(std::hash<std::string>()(all));
}

Words Harness::write_into(const std::string& folder) const {
    Words paths;
    for (const File& file : files) {
        make_folders(folder_of(paths.emplace_back(path_in(folder, std::string(file.path)))));
        replace_file(paths.back(), file.text);
    }
    return paths;
}

}  // namespace tckit
