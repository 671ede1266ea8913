# Shared by install.sh and start.sh: prepare WORK PORT writes the settings and sets GITEA, the command to run.
prepare() {
  local work=$1 port=$2 user drop=()
  user=$(id -un)
  # Gitea does not run as root, so root hands over to "nobody".
  if [ "$(id -u)" = 0 ]; then
    user=nobody
    drop=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
  fi
  mkdir -p "$work/custom/conf" "$work/data"
  sed -e "s|@WORK@|$work|g" -e "s|@PORT@|$port|g" -e "s|@USER@|$user|g" "$HERE/seed/app.ini" > "$work/custom/conf/app.ini"
  chown -R "$user" "$work"
  cd "$work"
  GITEA=("${drop[@]}" env -i "PATH=$DIR/env/bin:$PATH" "HOME=$work" "USER=$user" TZ=UTC LANG=C.UTF-8
    "$DIR/env/bin/gitea" --work-path "$work" --config "$work/custom/conf/app.ini")
}
