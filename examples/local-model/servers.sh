# shellcheck shell=bash
# Installs and starts the servers that `run` and `check` use. They stop when the script ends.

here=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
cache=$here/cache
parley=$here/../../parley
model=${MODEL:-HuggingFaceTB/SmolLM2-360M-Instruct}
name=${model##*/}
servers=()

mkdir -p "$cache"
trap stop_servers EXIT

stop_servers() {
  [ ${#servers[@]} = 0 ] || kill "${servers[@]}" 2>/dev/null || true
  servers=()
  wait
}

fail() {
  echo "error: $*" >&2
  exit 2
}

# install_python FOLDER PACKAGE...
install_python() {
  local venv=$cache/$1
  shift
  [ ! -f "$venv/installed" ] || return 0
  echo "Installing $*..." >&2
  python3 -m venv "$venv"
  "$venv/bin/pip" install --quiet --no-compile --disable-pip-version-check "$@"
  touch "$venv/installed"
}

install_llama() {
  local conda
  PATH=$PATH:$cache/llama/bin
  ! command -v llama-server >/dev/null || return 0
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    fail "put llama-server on the PATH, or micromamba or conda to install it with."
  echo "Installing llama.cpp..." >&2
  "$conda" create --quiet --yes --prefix "$cache/llama" --override-channels --channel conda-forge \
    'llama.cpp=9222=cpu*' >&2
}

install_model() {
  [ ! -f "$cache/$name.gguf" ] || return 0
  install_python converter gguf==0.19.0 huggingface_hub
  echo "Downloading and converting $model..." >&2
  HF_HUB_CACHE=$cache/models "$cache/converter/bin/python" "$here/convert.py" "$model" "$cache/$name.gguf"
}

# start NAME READY COMMAND...
# Starts a server on a free port, waits for it to log READY and its address, and sets $url.
start() {
  local log=$cache/$1.log ready=$2
  shift 2
  : >"$log"
  "$@" --host 127.0.0.1 --port 0 >>"$log" 2>&1 &
  servers+=($!)
  url=
  while [ -z "$url" ]; do
    kill -0 $! 2>/dev/null || fail "$1 did not start. See $log"
    sleep 1
    url=$(sed -n "s|.*$ready \(http://127.0.0.1:[0-9]*\).*|\1/v1|p" "$log")
  done
}

# start_llama OPTION...
start_llama() {
  install_llama
  install_model
  # With conda-forge's build, an 8-bit cache makes replies to a long prompt several times faster.
  start llama-server 'server is listening on' llama-server --model "$cache/$name.gguf" --alias "$name" \
    --chat-template-file "$here/tools.jinja" --ctx-size 8192 --parallel 1 \
    --flash-attn on --cache-type-k q8_0 --cache-type-v q8_0 "$@"
  echo "llama-server has $name at $url" >&2
}

# start_litellm UPSTREAM
start_litellm() {
  install_python litellm 'litellm[proxy]==1.108.22'
  cat >"$cache/litellm.yaml" <<EOF
model_list:
  - model_name: $name
    litellm_params: {model: openai/$name, api_base: "$1", api_key: none}
EOF
  LITELLM_PROXY_API_KEY=sk-$(python3 -c 'import secrets; print(secrets.token_hex())')
  export LITELLM_PROXY_API_KEY
  # Without these, litellm fetches its tables from the internet.
  export LITELLM_LOCAL_{MODEL_COST_MAP,ANTHROPIC_BETA_HEADERS,AUTOROUTER_PRESETS,BLOG_POSTS,POLICY_TEMPLATES}=True
  LITELLM_MASTER_KEY=$LITELLM_PROXY_API_KEY start litellm 'Uvicorn running on' \
    "$cache/litellm/bin/litellm" --config "$cache/litellm.yaml" --telemetry False
  echo "litellm's proxy is at $url" >&2
}
