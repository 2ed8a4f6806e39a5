// The JSON that scripts rely on. docs/commands.md lists the keys. Each text ends in a line end.
#pragma once

#include "verdict/trial.h"
#include "workspace/workspace.h"

namespace tckit {

// `further` may have more members for each trial, as `"key": value`.
std::string trials_json(const std::vector<Trial>& trials, const std::vector<PassedOver>& passed_over,
                        const std::vector<std::string>& further = {});

std::string input_json(const Arguments& args);

// The parts, with no line end. Each member's or item's value is JSON already.
std::string json_object(std::initializer_list<std::pair<const char*, std::string>> members);
std::string json_array(const std::vector<std::string>& items, std::string_view separator = ", ");
std::string texts_json(std::vector<std::string> texts);
std::string json_boolean(bool flag);
std::string or_null(const std::optional<Value>& value);
std::string or_null(const std::optional<double>& number);
std::string or_null(const std::optional<int>& number);
std::string text_or_null(const std::string& text);

}  // namespace tckit
