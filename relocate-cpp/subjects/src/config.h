// Changes the layout of a class in a header that does not include this one.
#pragma once
#define STATS
