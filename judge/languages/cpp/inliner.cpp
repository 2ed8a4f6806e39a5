#include "languages/cpp/inliner.h"

#include <algorithm>
#include <filesystem>
#include <map>

#include "base/error.h"
#include "base/file.h"
#include "base/lists.h"
#include "program/source.h"

namespace tckit {
namespace {

bool is_pragma_once(const SourceLine& line) {
    return line.directive == Directive::Pragma && line.operand == "once";
}

// Whether all of the code is inside one #ifndef X, #define X … #endif.
bool has_include_guard(const std::vector<SourceLine>& lines) {
    std::vector<const SourceLine*> code;
    for (const SourceLine& line : lines)
        if (!line.is_blank() && !is_pragma_once(line)) code.push_back(&line);
    if (code.size() < 3 || code[1]->directive != Directive::Define) return false;
    const std::string_view name = code[1]->operand;
    const std::vector<std::string_view> words = identifiers_in(code[0]->code);
    using Spelling = std::vector<std::string_view>;
    const bool if_not_defined =
        words == Spelling{"if", "defined", name} && code[0]->code.find('!') != std::string::npos;
    if (code[0]->directive != Directive::If || (words != Spelling{"ifndef", name} && !if_not_defined))
        return false;
    int depth = 0;
    for (const SourceLine* line : code) {
        if (depth == 1 && line->directive == Directive::Else) return false;
        depth += line->directive == Directive::If ? 1 : line->directive == Directive::EndIf ? -1 : 0;
        if (depth == 0) return line == code.back();
    }
    return false;
}

class Inliner {
public:
    explicit Inliner(const IncludeFolders& folders) : folders_(folders) {}

    Inlined run(const std::string& path, const std::string& bytes) {
        read_[path] = bytes;
        add_file(path);
        return std::move(result_);
    }

private:
    struct Header {
        std::size_t id = 0;
        std::size_t branch = 0;  // where it was last inlined
        bool wrapped = false;    // in a guard of our making
    };

    std::vector<SourceLine> read_lines(const std::string& path) {
        if (!read_.contains(path)) read_[path] = read_file(path);
        const std::string text = source_text(path, read_[path]);
        bytes_ += text.size() + path.size();
        if (bytes_ > max_source_bytes)
            throw Error(path + ": the source and its headers pass the limit of " +
                        std::to_string(max_source_bytes >> 20) + " MB");
        Uncut kept = uncut(text);
        if (result_.files.size() == 1) result_.byte_order_mark = kept.byte_order_mark;
        result_.failure_notes += kept.failure_notes(path);
        return std::move(kept.lines);
    }

    void add_file(const std::string& path) {
        const std::size_t depth = includers_.size();
        const std::string identity = std::filesystem::weakly_canonical(path);
        const auto seen = once_.find(identity);
        if (seen != once_.end() && open_[seen->second.branch]) return;

        const std::size_t file = result_.files.size();
        result_.files.push_back(path);
        // Whether a cycle ends depends on macros, so the compiler is left to find out.
        if (std::count(includers_.begin(), includers_.end(), identity) == 2)
            return add_text("#error this file includes itself without end\n", file, 1);
        includers_.push_back(identity);
        std::vector<SourceLine> lines = read_lines(path);
        const bool guarded = has_include_guard(lines);
        const bool pragma_once = any_item(lines, is_pragma_once);
        bool wrapped = false;
        if (guarded || pragma_once) {
            Header& header = once_.try_emplace(identity, Header{once_.size()}).first->second;
            header.branch = branches_.back();
            wrapped = header.wrapped |= !guarded && header.branch != 0;
            const std::string guard = "TCKIT_ONCE_" + std::to_string(header.id) + "\n";
            if (wrapped) add_text("#ifndef " + guard + "#define " + guard, file, 1);
        }
        int nesting = guarded ? -1 : 0;  // an include guard is no branch
        for (SourceLine& line : lines) {
            follow_branches(line.directive, nesting);
            if (depth > 0 && is_pragma_once(line) && line.complete) continue;
            if (depth > 0 && !line.text.ends_with('\n') && !line.text.ends_with('\r'))
                line.text += '\n', line.code += '\n';
            if (!add_included(line, file)) result_.lines.push_back({std::move(line), file});
        }
        if (wrapped) add_text("#endif\n", file, 1);
        includers_.pop_back();
    }

    // "" if it is not for us to inline. A user's copy of <bits/stdc++.h> is for machines that lack one.
    std::string find_header(const std::string& name, bool quoted, const std::filesystem::path& includer) {
        Words folders(quoted ? 1 : 0, includer.parent_path());
        if (name != "bits/stdc++.h")
            folders = folders + (quoted ? folders_.for_quotes : Words()) + folders_.for_both;
        std::error_code ignored;
        for (const std::filesystem::path folder : folders)
            if (std::filesystem::is_regular_file(folder / name, ignored)) return folder / name;
        if (quoted) result_.missing.push_back(includer.parent_path() / name);
        return "";
    }

    bool add_included(const SourceLine& line, std::size_t file) {
        const std::string_view header = line.header;
        if (header.empty()) return false;
        const std::string name(header.substr(1, header.size() - 2));
        const std::string path = find_header(name, header.starts_with('"'), result_.files[file]);
        if (path.empty()) return false;
        if (includers_.size() > max_include_depth)
            throw Error(result_.files[file] + ":" + std::to_string(line.number) +
                        ": includes nest more than " + std::to_string(max_include_depth) + " deep; does " +
                        name + " need #pragma once?");
        add_file(path);
        // A comment that opens after the name goes on into the next lines, so it has to stay.
        if (!line.complete) add_text(line.text.substr(line.header_end), file, line.number);
        return true;
    }

    void add_text(std::string_view text, std::size_t file, std::size_t number) {
        for (SourceLine& line : uncut(text).lines) {
            line.number = number;
            result_.lines.push_back({std::move(line), file});
        }
    }

    // A header inlined in a branch of an #if counts as there only until that branch ends.
    void follow_branches(Directive::Kind directive, int& nesting) {
        const bool starts = directive == Directive::If;
        const bool turns = directive == Directive::Else;
        if ((turns || directive == Directive::EndIf) && nesting > 0) {
            open_[branches_.back()] = false;
            branches_.pop_back();
        }
        nesting += starts ? 1 : directive == Directive::EndIf ? -1 : 0;
        if ((starts || turns) && nesting > 0) {
            branches_.push_back(open_.size());
            open_.push_back(true);
        }
    }

    const IncludeFolders& folders_;
    Inlined result_;
    std::map<std::string, std::string> read_;
    std::size_t bytes_ = 0;
    std::vector<std::string> includers_;  // the files that we are in
    std::map<std::string, Header> once_;
    std::vector<bool> open_ = {true};          // by branch; 0 is the top level
    std::vector<std::size_t> branches_ = {0};  // those that we are in
};

}  // namespace

Inlined inline_headers(const std::string& path, const std::string& bytes, const IncludeFolders& folders) {
    return Inliner(folders).run(path, bytes);
}

}  // namespace tckit
