#include "languages/cpp/include_folders.h"

#include <algorithm>
#include <filesystem>

#include "base/file.h"
#include "base/strings.h"
#include "base/write.h"
#include "languages/cpp/embedded.h"
#include "process/command.h"
#include "process/stamp.h"

namespace tckit {
namespace {

constexpr std::pair<std::string_view, std::string_view> stand_ins[] = {
    {"bits/stdc++.h", "languages/cpp/runtime/all_headers.h"},
    {"legacy/tckit-old-library.h", "languages/cpp/runtime/old_library.h"},
    {"legacy/stdafx.h", "languages/cpp/runtime/visual_studio.h"},
    {"legacy/StdAfx.h", "languages/cpp/runtime/visual_studio.h"},
    {"legacy/tchar.h", "languages/cpp/runtime/visual_studio.h"},
    {"legacy/SDKDDKVer.h", "languages/cpp/runtime/visual_studio.h"},
};

// Each part of a C or C++ library has one of these.
constexpr const char* standard_headers[] = {"cstddef",      "stddef.h",         "stdio.h",
                                            "bits/types.h", "bits/c++config.h", "__config_site"};

// The folder is the rest of the word, or the next word.
void add_folders_of_flag(const Words& words, std::string_view flag, Words& folders) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (!words[i].starts_with(flag)) continue;
        const std::string rest = words[i].substr(flag.size());
        if (!rest.empty() || i + 1 < words.size()) folders.push_back(rest.empty() ? words[++i] : rest);
    }
}

// An empty element means the current folder.
void add_folders_of_variable(const char* name, Words& folders) {
    const std::string list = environment_variable(name);
    for (std::size_t start = 0, stop = 0; !list.empty() && start <= list.size(); start = stop + 1) {
        stop = std::min(list.find(':', start), list.size());
        folders.push_back(stop == start ? "." : list.substr(start, stop - start));
    }
}

bool holds_standard_library(const std::string& folder) {
    return std::any_of(std::begin(standard_headers), std::end(standard_headers),
                       [&](const char* header) { return !stamp_of(folder + "/" + header).empty(); });
}

std::string with_stand_ins(const std::string& folder) {
    for (const auto& [name, source] : stand_ins) {
        const std::filesystem::path path = std::filesystem::path(folder) / name;
        const std::string_view text = harness_file(source);
        if (!stamp_of(path).empty() && read_file(path) == text) continue;
        std::filesystem::create_directories(path.parent_path());
        replace_file(path, text);
    }
    return folder;
}

}  // namespace

// The order is that of GCC's manual, under "Options for Directory Search" and "Environment Variables".
IncludeFolders named_include_folders() {
    Words words = command_words(environment_variable("CXX"));
    for (const std::string& word : split_words(environment_variable("TCKIT_CXXFLAGS"))) words.push_back(word);
    IncludeFolders folders;
    add_folders_of_flag(words, "-iquote", folders.for_quotes);
    add_folders_of_flag(words, "-I", folders.for_both);
    add_folders_of_flag(words, "--include-directory=", folders.for_both);
    add_folders_of_variable("CPATH", folders.for_both);
    add_folders_of_flag(words, "-isystem", folders.for_both);
    add_folders_of_variable("CPLUS_INCLUDE_PATH", folders.for_both);
    add_folders_of_flag(words, "-idirafter", folders.for_both);
    return folders;
}

IncludeFolders library_folders() {
    IncludeFolders folders = named_include_folders();
    std::erase_if(folders.for_quotes, holds_standard_library);
    std::erase_if(folders.for_both, holds_standard_library);
    return folders;
}

std::string system_path_without_libraries() {
    Words folders;
    add_folders_of_variable("CPLUS_INCLUDE_PATH", folders);
    std::erase_if(folders, [](const std::string& folder) { return !holds_standard_library(folder); });
    return "CPLUS_INCLUDE_PATH=" + joined(folders, ":");
}

std::string stand_in_folder(const Cache& cache, const TempFolder& spare) {
    const std::string kept = cache.workshop() + "/include-" + harness_digest();
    try {
        if (cache.owns(kept)) return with_stand_ins(kept);
    } catch (const std::runtime_error&) {  // a damaged cache costs only time
    }
    return with_stand_ins(spare / "include");
}

}  // namespace tckit
