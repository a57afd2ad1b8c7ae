/* The plain script as a C library with one function, on QuickJS. With QuickJS installed under $QUICKJS:
 *
 *   $QUICKJS/bin/qjsc -c -o ai.c ai.js
 *   cc -shared -fPIC -O2 -I$QUICKJS/include/quickjs cardlab.c ai.c $QUICKJS/lib/quickjs/libquickjs.a -lm -o libcardlab.so
 */
#include <stdint.h>

#include "quickjs.h"

extern const uint8_t qjsc_ai[];
extern const uint32_t qjsc_ai_size;

static const char FAILED[] = "{\"error\":\"QuickJS could not run ai.js.\"}";

static JSContext *context;
static const char *answer;

static JSContext *start(void) {
  JSRuntime *runtime = JS_NewRuntime();
  JSContext *started = runtime ? JS_NewContext(runtime) : NULL;
  if (!started) return NULL;
  JSValue script = JS_ReadObject(started, qjsc_ai, qjsc_ai_size, JS_READ_OBJ_BYTECODE);
  if (!JS_IsException(script)) JS_FreeValue(started, JS_EvalFunction(started, script));
  return started;
}

/* Takes a request and gives the answer, both as JSON in UTF-8. The answer lasts until the next call: copy it, and do
 * not free it. Call it from one thread at a time. */
const char *cardlab(const char *request) {
  if (!context) context = start();
  if (!context) return FAILED;
  JS_UpdateStackTop(JS_GetRuntime(context));
  if (answer) JS_FreeCString(context, answer);

  JSValue global = JS_GetGlobalObject(context);
  JSValue function = JS_GetPropertyStr(context, global, "cardlab");
  JSValue text = JS_NewString(context, request ? request : "");
  JSValue result = JS_Call(context, function, global, 1, &text);
  answer = JS_IsException(result) ? NULL : JS_ToCString(context, result);
  JS_FreeValue(context, result);
  JS_FreeValue(context, text);
  JS_FreeValue(context, function);
  JS_FreeValue(context, global);
  return answer ? answer : FAILED;
}
