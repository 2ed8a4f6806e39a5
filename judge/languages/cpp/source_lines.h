#pragma once

#include "program/source_lines.h"
