// With --legacy, stands in for the headers that Visual Studio put in a new project.
#pragma once

#include <stdio.h>

#define __int64 long long
#define _TCHAR char
#define _tmain main
