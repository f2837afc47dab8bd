/* Sends Lua's arithmetic and number formatting to the Rust files beside this one.
 *
 * build.rs has lua.h include it, so it also reaches `^`, `%`, `..` and the constants that Lua's compiler folds.
 * Wherever Lua calls one of these functions, its state is at hand as `L`. */

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

double gemwright_acos(lua_State *L, double x);
double gemwright_asin(lua_State *L, double x);
double gemwright_atan2(lua_State *L, double y, double x);
double gemwright_cos(lua_State *L, double x);
double gemwright_cosh(lua_State *L, double x);
double gemwright_exp(lua_State *L, double x);
double gemwright_fmod(lua_State *L, double x, double y);
double gemwright_log(lua_State *L, double x);
double gemwright_log10(lua_State *L, double x);
double gemwright_log2(lua_State *L, double x);
double gemwright_pow(lua_State *L, double x, double y);
double gemwright_sin(lua_State *L, double x);
double gemwright_sinh(lua_State *L, double x);
double gemwright_sqrt(lua_State *L, double x);
double gemwright_tan(lua_State *L, double x);
double gemwright_tanh(lua_State *L, double x);
int gemwright_print_float(char *buffer, size_t size, const char *format, double number);

#define acos(x) gemwright_acos(L, x)
#define asin(x) gemwright_asin(L, x)
#define atan2(y, x) gemwright_atan2(L, y, x)
#define cos(x) gemwright_cos(L, x)
#define cosh(x) gemwright_cosh(L, x)
#define exp(x) gemwright_exp(L, x)
#define fmod(x, y) gemwright_fmod(L, x, y)
#define log(x) gemwright_log(L, x)
#define log10(x) gemwright_log10(L, x)
#define log2(x) gemwright_log2(L, x)
#define pow(x, y) gemwright_pow(L, x, y)
#define sin(x) gemwright_sin(L, x)
#define sinh(x) gemwright_sinh(L, x)
#define sqrt(x) gemwright_sqrt(L, x)
#define tan(x) gemwright_tan(L, x)
#define tanh(x) gemwright_tanh(L, x)

/* C leaves open the exponent of what is not finite. */
static inline double gemwright_frexp(double x, int *exponent) {
  *exponent = 0;
  return isfinite(x) ? frexp(x, exponent) : x;
}
#define frexp(x, exponent) gemwright_frexp(x, exponent)

/* Each of Lua's formats ends with its one conversion. */
static inline int gemwright_print(char *buffer, size_t size, const char *format, ...) {
  int length;
  va_list value;
  va_start(value, format);
  if (strchr("aAeEfgG", format[strlen(format) - 1]))
    length = gemwright_print_float(buffer, size, format, va_arg(value, double));
  else
    length = vsnprintf(buffer, size, format, value);
  va_end(value);
  return length;
}
#undef l_sprintf
#define l_sprintf gemwright_print

/* On Windows Lua keeps to C89, and then has its own base-2 logarithm and its own hexadecimal floats. */
#undef LUA_USE_C89
#undef lua_number2strx
#define lua_number2strx(L, buffer, size, format, number) gemwright_print_float(buffer, size, format, number)
#undef lua_strx2number
#define lua_strx2number(text, end) lua_str2number(text, end)
