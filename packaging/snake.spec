# bsd-games has long had /usr/bin/snake and its page. RPM has no diversions, and Fedora keeps
# alternatives for programs that do the same job and Conflicts for a last resort.
%global program snake-tui

Name:           snake
Version:        1.2.0
Release:        1%{?dist}
Summary:        Terminal game that plays the same over any link
License:        MIT
Source0:        %{name}-%{version}.tar.gz

BuildRequires:  desktop-file-utils
BuildRequires:  gcc
BuildRequires:  gettext
BuildRequires:  libappstream-glib
BuildRequires:  make
BuildRequires:  pkgconfig(check)
BuildRequires:  pkgconfig(libutf8proc)
BuildRequires:  pkgconfig(ncursesw)
BuildRequires:  pkgconfig(vterm)
BuildRequires:  pkgconfig(zlib)
BuildRequires:  python3
Requires:       hicolor-icon-theme

%description
Steer a snake to its food, alone or against others. Turns land where you saw
them over a slow link, a stall pauses the game, and a dropped connection loses
nothing. It has a journey of thirty stages, a daily game, six more modes,
computer rivals, replays, and matches between the users of one machine.

The command is %{program}, since bsd-games has one called snake.

%prep
%setup -q

%build
%configure --program-transform-name=s/snake/%{program}/
%make_build

%install
%make_install
%find_lang %{program}
install -d %{buildroot}%{_localstatedir}/games/snake

%check
desktop-file-validate %{buildroot}%{_datadir}/applications/*.desktop
appstream-util validate-relax --nonet %{buildroot}%{_datadir}/metainfo/*.xml
%make_build check

%files -f %{program}.lang
%license COPYING
%doc NEWS README.md
%{_bindir}/%{program}
%{_mandir}/man5/%{program}-formats.5*
%{_mandir}/man6/%{program}.6*
%{_datadir}/applications/%{program}.desktop
%{_datadir}/bash-completion/completions/%{program}
%{_datadir}/fish/vendor_completions.d/%{program}.fish
%{_datadir}/icons/hicolor/scalable/apps/%{program}.svg
%{_datadir}/metainfo/local.game.%{program}.metainfo.xml
%{_datadir}/zsh/site-functions/_%{program}
# Users meet and post scores here. The sticky bit keeps them off each other's files.
%dir %attr(1777,root,root) %{_localstatedir}/games/snake

%changelog
* Mon Jan 04 2027 The snake maintainers <maintainers@users.noreply.snake.example> - 1.2.0-1
- New release; see NEWS.
- Keep the distribution's linker flags.

* Sat Jan 02 2027 The snake maintainers <maintainers@users.noreply.snake.example> - 1.1.0-1
- New release; see NEWS.
- Rename the command to snake-tui, so that bsd-games can be installed too.

* Sat Jan 02 2027 The snake maintainers <maintainers@users.noreply.snake.example> - 1.0.0-1
- First release.
